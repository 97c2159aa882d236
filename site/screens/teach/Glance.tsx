import type { ComponentChildren, JSX } from "preact";
import type { Results } from "../../../core/contract/room-replies.ts";
import type { Totals } from "../../../core/room/totals.ts";
import { takeToClass } from "../../session/own-words.ts";
import { isolate } from "../../text/grammar.ts";
import { text } from "../../text/text.ts";
import { asListed, type Findings, meanMisses } from "./findings.ts";

/** The rest are only named, or they would push the next answer off a phone's screen. */
const SHOWN_IN_FULL = 5;

interface Line {
  name: string;
  detail: string;
  /** How much of its bar is filled, from 0 to 1. */
  share: number;
  /** Its commonest misspellings. */
  slips?: string[];
}

/** Who has not finished, who struggled, and what to teach again. */
export function Glance({ results: { room, task }, findings }: { results: Results; findings: Findings }): JSX.Element {
  const { unfinished, struggled, hardWords } = findings;

  function lineFor(name: string, totals: Totals): Line {
    const { missed, finished } = totals;
    const detail =
      missed > 0
        ? text.teacher.report.lost(missed, finished)
        : text.teacher.report.meanMisses(Math.round(meanMisses(totals) * 10) / 10);
    return { name, detail, share: missed / finished };
  }

  function practise(): void {
    const words = hardWords.map(({ entry }) => asListed(entry, task));
    takeToClass("/practice", {
      title: text.teacher.report.practiceTitle,
      language: task.language,
      clueLanguage: task.clueLanguage,
      words,
    });
  }

  return (
    <div class="glance">
      <Answer
        title={text.teacher.report.unfinished}
        ifNone={text.teacher.report.allFinished}
        lines={unfinished.map(({ player, finished }) => {
          return { name: player.name, detail: text.teacher.progress(finished, room.size), share: finished / room.size };
        })}
      />
      <Answer
        title={text.teacher.report.struggled}
        ifNone={text.teacher.report.nobodyStruggled}
        lines={struggled.map((pupil) => lineFor(pupil.player.name, pupil))}
        isTrouble
      />
      <Answer
        title={text.teacher.report.hardWords}
        ifNone={text.teacher.report.noHardWords}
        lines={hardWords.map((word) => ({
          ...lineFor(word.entry.word, word),
          slips: word.misspellings
            .slice(0, 3)
            .map(({ typed, names }) => `${isolate(typed)}${names.length > 1 ? ` ×${names.length}` : ""}`),
        }))}
        isTrouble
      >
        {hardWords.length > 0 && (
          <button type="button" class="button primary" onClick={practise}>
            {text.teacher.report.practise}
          </button>
        )}
      </Answer>
    </div>
  );
}

interface AnswerProps {
  title: string;
  ifNone: string;
  lines: Line[];
  isTrouble?: boolean;
  children?: ComponentChildren;
}

function Answer({ title, ifNone, lines, isTrouble, children }: AnswerProps): JSX.Element {
  const rest = lines.slice(SHOWN_IN_FULL).map(({ name }) => name);
  return (
    <section class={isTrouble ? "card trouble" : "card"}>
      <h2>
        {title} <span>{lines.length}</span>
      </h2>
      {lines.length === 0 && <p class="note">{ifNone}</p>}
      <ul>
        {lines.slice(0, SHOWN_IN_FULL).map(({ name, detail, share, slips = [] }) => (
          <li key={name} style={{ "--share": share }}>
            <bdi>{name}</bdi> <span>{detail}</span>
            {slips.length > 0 && <small>{slips.join(", ")}</small>}
          </li>
        ))}
      </ul>
      {rest.length > 0 && <p class="note">{text.teacher.report.also(rest)}</p>}
      {children}
    </section>
  );
}
