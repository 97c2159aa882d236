import type { JSX } from "preact";
import { useTitle } from "../../platform/navigation.ts";
import { text } from "../../text/dialogs.ts";
import "./help.css";

export function NotFound(): JSX.Element {
  useTitle(text.notFound.title);
  return (
    <div class="no-board not-found">
      <h1>{text.notFound.title}</h1>
      <p>{text.notFound.about}</p>
      <a class="button primary" href="/">
        {text.notFound.play}
      </a>
    </div>
  );
}
