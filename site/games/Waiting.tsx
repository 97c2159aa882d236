import type { JSX } from "preact";
import type { Problem } from "../platform/api.ts";
import { text } from "../text/play.ts";
import { troubleLine } from "./wording.ts";

export function Waiting({ trouble, onChoose }: { trouble: Problem | undefined; onChoose?(): void }): JSX.Element {
  return (
    <div class="no-board">
      <p role="status">{trouble ? troubleLine(trouble) : <span class="waiting" />}</p>
      {trouble && onChoose && (
        <button type="button" class="button" onClick={onChoose}>
          {text.chooseGame}
        </button>
      )}
    </div>
  );
}
