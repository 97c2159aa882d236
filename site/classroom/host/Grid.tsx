import type { JSX } from "preact";
import type { Play, RoomView } from "../../../core/contract/room-replies.ts";
import { text as hostText } from "../../text/host.ts";
import type { Findings } from "./findings.ts";

const text = hostText.report;

const SIGNS = { lost: "✗", playing: "…" };

interface Props {
  room: RoomView;
  findings: Findings;
  onChoose(playerId: number): void;
}

/** Pupils by words. On a phone it scrolls sideways under the names. */
export function Grid({ room, findings: { pupils, words }, onChoose }: Props): JSX.Element {
  return (
    <>
      <h2 id="grid-title">{text.table}</h2>
      <ul class="legend" aria-hidden="true">
        <li>
          <Cell play={{ status: "won", misses: 1, hints: 0 }} most={room.maxMisses} /> {text.legend.won}
        </li>
        <li>
          <Cell play={{ status: "won", misses: 1, hints: 1 }} most={room.maxMisses} /> {text.legend.hint}
        </li>
        <li>
          <Cell play={{ status: "lost", misses: 0, hints: 0 }} most={room.maxMisses} /> {text.legend.lost}
        </li>
        <li>
          <Cell play={{ status: "playing", misses: 0, hints: 0 }} most={room.maxMisses} /> {text.legend.playing}
        </li>
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <section class="grid" aria-labelledby="grid-title" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.pupil}</th>
              <th scope="col">{text.solved}</th>
              {words.map(({ entry, index }) => (
                <th key={index} scope="col" lang={room.language}>
                  <bdi title={entry.word}>{entry.word}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ player, solved, finished }) => (
              <tr key={player.id}>
                <th scope="row">
                  <button type="button" dir="auto" aria-haspopup="dialog" onClick={() => onChoose(player.id)}>
                    {player.name}
                  </button>
                </th>
                <td>{hostText.progress(solved, finished)}</td>
                {words.map(({ index }) => (
                  <td key={index}>
                    <Cell play={player.plays[index]} most={room.maxMisses} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

function Cell({ play, most }: { play: Play | null | undefined; most: number }): JSX.Element {
  if (!play) return <span class="cell" role="img" aria-label={text.notBegun} />;
  const { status, misses, hints } = play;
  const label = text.cells[status](misses, hints);
  const marks = [status, status === "won" && misses >= most / 2 && "narrowly", hints > 0 && "hinted"].filter(Boolean);
  return (
    <span class={`cell ${marks.join(" ")}`} role="img" aria-label={label} title={label}>
      {status === "won" ? misses : SIGNS[status]}
    </span>
  );
}
