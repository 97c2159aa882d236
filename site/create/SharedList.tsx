import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countOf } from "../../core/words/text.ts";
import { LinkField } from "./LinkField.tsx";
import { editPath, findMyList, playPath } from "./owned-lists.ts";

export function SharedList({ id }: { id: string }): JSX.Element {
  const [showsClue, setShowsClue] = useState(history.state === "clue");
  const list = findMyList(id);

  function toggleClue(): void {
    // Kept in the history, for the way back from the QR code.
    history.replaceState(showsClue ? null : "clue", "");
    setShowsClue(!showsClue);
  }

  return (
    <div class="page">
      <h1 dir="auto">{list?.title ?? "A shared list"}</h1>
      {list && <p class="note">Saved, with {countOf(list.size, "word")}. Anyone with the link can play.</p>}
      <section class="card">
        <LinkField label="Link to play" path={playPath(id, showsClue)} isPrimary />
        <label class="check">
          <input type="checkbox" checked={showsClue} onChange={toggleClue} />
          Show each clue from the start
        </label>
        <div class="row even">
          <a class="button" href={`/create#qr=${id}${showsClue ? "&clue" : ""}`}>
            Show QR code
          </a>
          <a class="button" href={playPath(id, showsClue)}>
            Play
          </a>
        </div>
      </section>
      {list && (
        <section class="card">
          <LinkField label="Private edit link" path={editPath(list)} />
          <p class="note">
            Keep this one to yourself. It shows the words, and is the only way to edit them on another device.
          </p>
        </section>
      )}
      <a class="link" href="/create">
        Make another list
      </a>
    </div>
  );
}
