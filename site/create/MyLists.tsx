import type { JSX } from "preact";
import { countOf } from "../../core/words/text.ts";
import { myLists } from "../my-lists.ts";
import { editPath, playPath } from "./owned-lists.ts";

export function MyLists(): JSX.Element {
  const lists = myLists.read();
  return (
    <section class="my-lists">
      <h2>My lists</h2>
      {lists.length === 0 && <p class="note">The lists that you share from this browser will be here.</p>}
      <ul>
        {lists.map((list) => (
          <li key={list.id} class="card">
            <p>
              <b dir="auto">{list.title}</b> <span class="note">{countOf(list.size, "word")}</span>
            </p>
            <div class="row">
              <a class="link" href={playPath(list.id)}>
                Play
              </a>
              <a class="link" href={`/create#share=${list.id}`}>
                Share
              </a>
              <a class="link" href={editPath(list)}>
                Edit
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
