import type { JSX } from "preact";
import { useTitle } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import "./help.css";

export function NotFound(): JSX.Element {
  useTitle(text.explorer.notFound.title);
  return (
    <div class="no-board not-found">
      <h1>{text.explorer.notFound.title}</h1>
      <p>{text.explorer.notFound.about}</p>
      <a class="button primary" href="/">
        {text.explorer.notFound.play}
      </a>
    </div>
  );
}
