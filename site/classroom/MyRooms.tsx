import type { JSX } from "preact";
import { resultsPath, wallPath } from "../platform/routes.ts";
import { localDateAt } from "../session/calendar.ts";
import { text } from "../text/text.ts";
import { hasExpired, myRooms } from "./my-rooms.ts";

export function MyRooms(): JSX.Element {
  const rooms = myRooms.read();
  return (
    <section class="owned">
      <h2>{text.teacher.myRooms}</h2>
      {rooms.length === 0 && <p class="note">{text.teacher.noRooms}</p>}
      <ul>
        {rooms.map(({ code, title, expires }) => (
          <li key={code} class="card">
            <p>
              <b dir="auto">{title}</b>{" "}
              <span class="note">
                {hasExpired({ expires })
                  ? text.teacher.ended(localDateAt(expires))
                  : text.teacher.codeKeptUntil(code, localDateAt(expires), expires)}
              </span>
            </p>
            <div class="row">
              <a class="link" href={wallPath(code)}>
                {text.teacher.projector}
              </a>
              <a class="link" href={resultsPath(code)}>
                {text.teacher.results}
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
