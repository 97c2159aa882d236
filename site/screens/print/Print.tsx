import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { mix } from "../../../core/base/chance.ts";
import type { WordFile } from "../../../core/contract/replies.ts";
import type { Results } from "../../../core/contract/room-replies.ts";
import { alphabetFor, alphabetOf, spell } from "../../../core/languages/alphabet.ts";
import { isSharedId } from "../../../core/lists/ids.ts";
import { readCode } from "../../../core/room/code.ts";
import { LEVELS } from "../../../core/sheets/word-search.ts";
import { drawWords, MOST_WORDS, SHEET_NAMES } from "../../../core/sheets/words.ts";
import { roomPath } from "../../classroom/addresses.ts";
import { findMyRoom } from "../../classroom/my-rooms.ts";
import type { Problem } from "../../platform/api.ts";
import { navigate, useTitle } from "../../platform/navigation.ts";
import { type RouteTo, withQuery } from "../../platform/routes.ts";
import { findMyList } from "../../session/my-lists.ts";
import { ownWordsAt } from "../../session/own-words.ts";
import { isolate } from "../../text/grammar.ts";
import { language, text } from "../../text/text.ts";
import { Alert, Choice, Count, Pending } from "../../ui/forms.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useFetched } from "../../ui/requests.ts";
import { SHEETS, type SheetProps } from "./sheets.tsx";
import "../../ui/page.css";
import "./print.css";

const MOST_COPIES = 40;
/** Of a shipped list, which is a pool to draw from. */
const USUAL_SIZE = 12;

/** Up to this many lines close up to fit one page, and still leave a centimetre each to write in. */
const MOST_LINES = 20;

interface Printable extends WordFile {
  /** Where a pupil can practise them. */
  path?: string;
  isPool?: boolean;
}

/** `source` is a list's id, or says that the words are this browser's own or a task's. */
export function Print({ source, query }: RouteTo<"print">): JSX.Element {
  if (source === "-task") return <OfTask query={query} />;
  if (!source.startsWith("-")) return <OfList key={source} id={source} query={query} />;
  const own = ownWordsAt(source === "-play" ? "/play" : "/practice");
  return <Preview list={own} problem={{ reason: "no_entries" }} query={query} />;
}

function OfList({ id, query }: { id: string; query: URLSearchParams }): JSX.Element {
  const { reply, trouble, refusal } = useFetched<WordFile>(`/lists/${id}/words`, findMyList(id)?.ownerKey);
  const list = reply && { ...reply, path: `/l/${id}?mode=learn`, isPool: !isSharedId(id) };
  return <Preview list={list} problem={refusal ?? trouble} query={query} />;
}

function OfTask({ query }: { query: URLSearchParams }): JSX.Element {
  const code = readCode(query.get("room") ?? "") ?? "none";
  const { reply, trouble, refusal } = useFetched<Results>(
    `/rooms/${code}/results?task=${Number(query.get("task"))}`,
    findMyRoom(code)?.hostKey,
  );
  const list = reply && { ...reply.task, words: reply.words, path: roomPath(code) };
  return <Preview list={list} problem={refusal ?? trouble} query={query} />;
}

function Preview({
  list,
  problem,
  query,
}: {
  list?: Printable;
  problem?: Problem;
  query: URLSearchParams;
}): JSX.Element {
  useTitle(list?.title);
  if (list) return <Sheets list={list} query={query} />;
  const isNotHers = problem && ["no_owner", "no_owner_key", "no_host_key"].includes(problem.reason);
  return (
    <div class="page">
      <h1>{text.teacher.uses.print}</h1>
      {isNotHers ? <Alert>{text.teacher.print.ownerOnly}</Alert> : <Pending problem={problem} />}
    </div>
  );
}

/** The sheet as it will print. Every choice is in the address, so the same address gives the same sheet. */
function Sheets({ list, query }: { list: Printable; query: URLSearchParams }): JSX.Element {
  const { print: sentences } = text.teacher;
  const numberIn = (name: string, usual: number, most: number): number =>
    Math.min(most, Math.max(1, Math.floor(Number(query.get(name))) || usual));
  const name = SHEET_NAMES.find((one) => one === query.get("sheet")) ?? "study";
  const most = Math.min(list.words.length, MOST_WORDS[name]);
  const isPuzzle = name !== "study" && name !== "test";
  const [seed, size] = [numberIn("seed", 1, 2 ** 30), numberIn("size", list.isPool ? USUAL_SIZE : most, most)];
  const [level, copies] = [numberIn("level", 1, LEVELS.length), isPuzzle ? numberIn("copies", 1, MOST_COPIES) : 1];
  const [hasClues, hasAnswers] = [query.get("clues") !== "none", query.get("answers") !== "none"];

  const entries = drawWords(list.words, size, seed);
  const versions = useMemo(() => {
    const spelled = entries.map(({ word }) => spell(word, alphabetOf(list.language)));
    const common = {
      ...list,
      entries,
      alphabet: alphabetFor(spelled, list.language),
      level: level as SheetProps["level"],
      hasClues,
    };
    return Array.from({ length: copies }, (_, copy) => SHEETS[name]({ ...common, seed: mix(seed, copy) }));
  }, [`${query}`, language.value.tag]);
  const unplaced = [...new Set(versions.flatMap((version) => version.unplaced ?? []))];
  const clueless = entries.filter(({ clue }) => !clue).length;

  // A word above its clue takes two lines anyway.
  const isClosedUp = size <= MOST_LINES && (name === "test" || !hasClues || clueless === size);

  function change(changes: Record<string, string | number>): void {
    const changed = new URLSearchParams({ ...Object.fromEntries(query), ...changes } as Record<string, string>);
    navigate(withQuery(location.pathname, changed), "replaceState", true);
  }

  const page = (copy: number, body: JSX.Element, isAnswers?: boolean): JSX.Element => (
    <section key={`${copy} ${isAnswers}`} class={`paper-page ${name}`}>
      <div class="paper-top">
        <div>
          <h2 dir="auto">{list.title}</h2>
          <p>
            {isAnswers ? sentences.answers : sentences.tasks[name]} {copies > 1 && sentences.copy(copy + 1)}
          </p>
          {!isAnswers && <p class="name-line">{sentences.name}</p>}
        </div>
        {list.path && !isAnswers && name !== "test" && (
          <figure>
            <QrCode link={location.origin + list.path} label={sentences.practise} />
            <figcaption aria-hidden="true">{sentences.practise}</figcaption>
          </figure>
        )}
      </div>
      {body}
    </section>
  );

  return (
    <div class="page wide printing">
      <div class="choices unprinted">
        <h1>{text.teacher.uses.print}</h1>
        <Choice
          legend={sentences.sheet}
          options={sentences.sheets}
          value={name}
          onChange={(sheet) => change({ sheet })}
        />
        {name === "wordsearch" && (
          <Choice
            legend={sentences.directions}
            options={sentences.levels}
            value={LEVEL_NAMES[level - 1] ?? "straight"}
            onChange={(chosen) => change({ level: LEVEL_NAMES.indexOf(chosen) + 1 })}
          />
        )}
        <div class="row counts">
          <Count
            label={text.teacher.setup.size}
            most={most}
            value={size}
            onChange={(count) => change({ size: count })}
          />
          {isPuzzle && (
            <Count
              label={sentences.copies}
              most={MOST_COPIES}
              value={copies}
              onChange={(count) => change({ copies: count })}
            />
          )}
        </div>
        {name !== "crossword" && name !== "wordsearch" && clueless < size && (
          <label class="check">
            <input type="checkbox" checked={hasClues} onChange={() => change({ clues: hasClues ? "none" : "shown" })} />
            {sentences.withClues}
          </label>
        )}
        <label class="check">
          <input
            type="checkbox"
            checked={hasAnswers}
            onChange={() => change({ answers: hasAnswers ? "none" : "shown" })}
          />
          {sentences.withAnswers}
        </label>
        <div role="status">
          {size < list.words.length && <p class="notice">{sentences.someWords(size, list.words.length)}</p>}
          {name === "crossword" && clueless > 0 && <p class="notice">{sentences.noClues(clueless)}</p>}
          {unplaced.length > 0 && <p class="notice">{sentences.unplaced(unplaced.map(isolate).join(", "))}</p>}
        </div>
        <div class="row even">
          {(isPuzzle || size < list.words.length) && (
            <button type="button" class="button" onClick={() => change({ seed: seed + 1 })}>
              {sentences.another}
            </button>
          )}
          <button type="button" class="button primary" onClick={() => print()}>
            {text.teacher.uses.print}
          </button>
        </div>
      </div>
      <div class="papers" translate={false} style={{ "--lines": isClosedUp ? size : 1 }}>
        {versions.map(({ sheet }, copy) => page(copy, sheet))}
        {hasAnswers && versions.map(({ answers }, copy) => page(copy, answers, true))}
      </div>
    </div>
  );
}

const LEVEL_NAMES = ["straight", "slanted", "backwards"] as const;
