import type { JSX } from "preact";
import { roomPath } from "../../classroom/addresses.ts";
import { troubleLine } from "../../games/wording.ts";
import type { Problem } from "../../platform/api.ts";
import { text } from "../../text/text.ts";

interface Props {
  /** Why there is none. Without it, the room is still on its way. */
  children?: string;
  trouble?: Problem;
  /** Given when the room is there, and only a link into it has failed. */
  code?: string;
}

export function NoRoom({ children, trouble, code }: Props): JSX.Element {
  return (
    <div class="page joining">
      <h1 class={children ? undefined : "unseen"}>{text.pupil.joinClass}</h1>
      <p role="status">{children ?? (trouble ? troubleLine(trouble) : <span class="waiting" />)}</p>
      {children && (
        <a class="button primary" href={code ? roomPath(code) : "/join"}>
          {code ? text.pupil.join : text.pupil.otherCode}
        </a>
      )}
    </div>
  );
}
