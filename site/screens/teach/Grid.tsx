import type { JSX } from "preact";
import type { ActivityName } from "../../../core/contract/names.ts";
import type { Play, Results } from "../../../core/contract/room-replies.ts";
import { text } from "../../text/text.ts";
import type { Findings } from "./findings.ts";

/** This many words need no scrolling sideways on a laptop. */
const FIT_A_LAPTOP = 22;
const SIGNS = { lost: "✗", playing: "…", right: "✓", learnt: "★" };

interface Props {
  results: Results;
  findings: Findings;
  onChoose(playerId: number): void;
}

/** Pupils by words. On a phone it scrolls sideways under the names. */
export function Grid({ results: { room, task }, findings: { pupils, words }, onChoose }: Props): JSX.Element {
  const { legend } = text.teacher.report;
  const example = (status: Play["status"], more: Partial<Play> = {}): Play => ({
    status,
    misses: 0,
    hints: 0,
    ...more,
  });
  const ofActivity: Partial<Record<ActivityName, [string, Play][]>> = {
    learn: [
      [text.learner.growths.learnt, example("won", { learnt: true })],
      [text.learner.growths.spelt, example("won", { learnt: false })],
    ],
    test: [[legend.right, example("won")]],
  };
  const examples: [string, Play][] = [
    ...(ofActivity[task.activity] ?? [
      [legend.won, example("won")],
      [legend.narrowly, example("won", { misses: room.maxMisses - 1 })],
      [legend.hint, example("won", { hints: 1 })],
    ]),
    [legend.lost, example("lost")],
    ...(task.activity === "test" ? [] : [[legend.playing, example("playing")] as [string, Play]]),
  ];
  return (
    <>
      <h2 id="grid-title">{text.teacher.report.table}</h2>
      <ul class="legend" aria-hidden="true">
        {examples.map(([label, play]) => (
          <li key={label}>
            <Cell play={play} most={room.maxMisses} /> {label}
          </li>
        ))}
      </ul>
      <section
        class={words.length > FIT_A_LAPTOP ? "grid" : "grid unscrolled"}
        aria-labelledby="grid-title"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{text.teacher.report.pupil}</th>
              <th scope="col">{text.teacher.report.solved}</th>
              {words.map(({ entry, index }) => (
                <th key={index} scope="col" lang={room.language}>
                  <bdi title={entry.word}>{entry.word}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ player, solved }) => (
              <tr key={player.id}>
                <th scope="row">
                  <button type="button" dir="auto" aria-haspopup="dialog" onClick={() => onChoose(player.id)}>
                    {player.name}
                  </button>
                </th>
                <td>{text.teacher.progress(solved, room.size)}</td>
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
  if (!play) return <span class="cell" role="img" aria-label={text.teacher.report.notBegun} />;
  const { status, misses, hints, typed = [], learnt } = play;
  const growth = status === "won" && learnt !== undefined && text.learner.growths[learnt ? "learnt" : "spelt"];
  const label = [growth || text.teacher.report.cells[status](misses, hints), ...typed].join(" · ");
  // A test allows no miss, so there is none to count.
  const sign = status !== "won" ? SIGNS[status] : learnt ? SIGNS.learnt : growth || most === 1 ? SIGNS.right : misses;
  const marks = [
    status,
    status === "won" && !growth && misses >= most / 2 && "narrowly",
    learnt && "learnt",
    hints > 0 && "hinted",
  ].filter(Boolean);
  return (
    <span class={`cell ${marks.join(" ")}`} role="img" aria-label={label} title={label}>
      {sign}
    </span>
  );
}
