import type { JSX } from "preact";
import { classPath, editPath, playPath } from "../../platform/routes.ts";
import { myLists } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";

export function MyLists(): JSX.Element {
  const lists = myLists.read();
  return (
    <section class="owned my-lists">
      <h2>{text.teacher.myLists}</h2>
      {lists.length === 0 && <p class="note">{text.teacher.noLists}</p>}
      <ul>
        {lists.map((list) => (
          <li key={list.id} class="card">
            <p>
              <b dir="auto">{list.title}</b> <span class="note">{text.teacher.words(list.size)}</span>
            </p>
            <div class="row">
              <a class="link" href={playPath(list.id, list.linkOptions)}>
                {text.teacher.play}
              </a>
              <a class="link" href={classPath(list.id)}>
                {text.explorer.playWithClass}
              </a>
              <a class="link" href={`/create#share=${list.id}`}>
                {text.teacher.share}
              </a>
              <a class="link" href={editPath(list)}>
                {text.teacher.edit}
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
