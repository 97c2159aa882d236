import type { JSX } from "preact";
import { classPath } from "../../platform/routes.ts";
import { myLists } from "../../session/my-lists.ts";
import { text } from "../../text/create.ts";
import { text as dialogText } from "../../text/dialogs.ts";
import { editPath, playPath } from "./owned-lists.ts";

export function MyLists(): JSX.Element {
  const lists = myLists.read();
  return (
    <section class="owned my-lists">
      <h2>{text.myLists}</h2>
      {lists.length === 0 && <p class="note">{text.noLists}</p>}
      <ul>
        {lists.map((list) => (
          <li key={list.id} class="card">
            <p>
              <b dir="auto">{list.title}</b> <span class="note">{text.words(list.size)}</span>
            </p>
            <div class="row">
              <a class="link" href={playPath(list.id, list.linkOptions)}>
                {text.play}
              </a>
              <a class="link" href={classPath(list.id)}>
                {dialogText.playWithClass}
              </a>
              <a class="link" href={`/create#share=${list.id}`}>
                {text.share}
              </a>
              <a class="link" href={editPath(list)}>
                {text.edit}
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
