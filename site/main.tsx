import { render } from "preact";
import { App } from "./App.tsx";
import { startNavigation } from "./navigation.ts";
import { startSending } from "./state/browser.ts";
import { ignoreSecondTaps } from "./ui/double-tap.ts";

ignoreSecondTaps();
startNavigation();
startSending();
render(<App />, document.body);
