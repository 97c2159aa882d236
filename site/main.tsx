import { render } from "preact";
import { App } from "./App.tsx";
import { ignoreSecondTaps } from "./ui/double-tap.ts";
import "./styles/base.css";
import "./styles/game.css";
import "./styles/picture.css";

ignoreSecondTaps();
render(<App />, document.body);
