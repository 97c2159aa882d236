import { render } from "preact";
import { App } from "./App.tsx";
import "./styles/base.css";
import "./styles/game.css";
import "./styles/picture.css";

render(<App />, document.body);
