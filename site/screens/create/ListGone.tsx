import type { JSX } from "preact";
import { navigate } from "../../platform/navigation.ts";
import { findMyList } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";
import { Alert } from "../../ui/Alert.tsx";
import { forgetList } from "./owned-lists.ts";

/** In place of the links or the QR code of a list that the server no longer has. */
export function ListGone({ id }: { id: string }): JSX.Element {
  const list = findMyList(id);
  function forget(): void {
    forgetList(id);
    navigate("/create", "replaceState");
  }
  return (
    <div class="page">
      <h1 dir="auto">{list?.title ?? text.teacher.shared.untitled}</h1>
      <Alert>{text.teacher.shared.gone}</Alert>
      {list && (
        <button type="button" class="button" onClick={forget}>
          {text.teacher.editing.forget}
        </button>
      )}
      <a class="link" href="/create">
        {text.teacher.shared.makeAnother}
      </a>
    </div>
  );
}
