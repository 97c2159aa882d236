import { render } from "preact";
import { App } from "./App.tsx";
import { ignoreSecondTaps } from "./ui/double-tap.ts";
import "./app.css";
import "./play/play.css";
import "./play/picture.css";

ignoreSecondTaps();
render(<App />, document.body);
