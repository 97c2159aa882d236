import type { JSX } from "preact";
import type { Alphabet } from "../../../core/languages/alphabet.ts";
import { directionOfSentence } from "../../../core/languages/letters.ts";
import { crossword, numbersOf } from "../../../core/sheets/crossword.ts";
import { type LEVELS, wordSearch } from "../../../core/sheets/word-search.ts";
import {
  cellsOf,
  lengthsOf,
  type Puzzle,
  placesOf,
  type SheetName,
  scrambledLetters,
} from "../../../core/sheets/words.ts";
import { clueAsShown } from "../../../core/words/clue.ts";
import type { Entry } from "../../../core/words/entries.ts";
import { formsOf } from "../../../core/words/forms.ts";
import { partsOf } from "../../games/clue-parts.ts";
import { text } from "../../text/text.ts";

export interface SheetProps {
  entries: Entry[];
  alphabet: Alphabet;
  clueLanguage?: string;
  seed: number;
  level: (typeof LEVELS)[number];
  hasClues: boolean;
}

interface Drawn {
  sheet: JSX.Element;
  answers: JSX.Element;
  /** The words that a puzzle had no place for. */
  unplaced?: string[];
}

export const SHEETS: Record<SheetName, (props: SheetProps) => Drawn> = {
  study: (props) => ({ sheet: <Study {...props} />, answers: <Answers {...props} /> }),
  test: (props) => ({ sheet: <Lines {...props} />, answers: <Answers {...props} /> }),
  scramble: (props) => ({ sheet: <Lines {...props} isScrambled />, answers: <Answers {...props} /> }),

  wordsearch(props) {
    const words = props.entries.map((entry) => cellsOf(entry, props.alphabet));
    const puzzle = wordSearch(words, props);
    const listed = (
      <ul class="word-bank" {...directed(props)}>
        {props.entries.map(({ word }, at) => !puzzle.unplaced.includes(at) && <li key={word}>{formsOf(word)[0]}</li>)}
      </ul>
    );
    const found = new Set(
      puzzle.placements.flatMap((placement) => placesOf(placement, words[placement.word]?.length ?? 0).map(String)),
    );
    return {
      sheet: (
        <>
          <Grid {...props} puzzle={puzzle} cell={(letter) => <td>{letter}</td>} />
          {listed}
        </>
      ),
      answers: (
        <>
          <Grid
            {...props}
            puzzle={puzzle}
            cell={(letter, place) => <td class={found.has(place) ? "found" : "filler"}>{letter}</td>}
          />
          {listed}
        </>
      ),
      unplaced: namesOfUnplaced(puzzle, props),
    };
  },

  crossword(props) {
    const { entries, alphabet, seed } = props;
    const puzzle = crossword(
      entries.map((entry) => cellsOf(entry, alphabet)),
      seed,
    );
    const numbers = numbersOf(puzzle.placements);
    const numbered = puzzle.placements
      .map((placement, at) => ({ ...placement, number: numbers[at] ?? 0 }))
      .sort((a, b) => a.number - b.number);
    const numberAt = new Map(numbered.map(({ row, column, number }) => [`${row},${column}`, number]));
    const grid = (isSolved: boolean): JSX.Element => (
      <Grid
        {...props}
        puzzle={puzzle}
        cell={(letter, place) => (
          <td class={letter && "box"}>
            {numberAt.has(place) && <small>{numberAt.get(place)}</small>}
            {isSolved && letter}
          </td>
        )}
      />
    );
    const arePictures = entries.every(({ clue }) => clue && !partsOf(clue).words);
    const clues = (["across", "down"] as const).map((way) => (
      <div key={way}>
        <h3>{text.teacher.print[way]}</h3>
        <ol>
          {numbered
            .filter((placement) => placement[way])
            .map(({ word, number }) => {
              const entry = entries[word] as Entry;
              return (
                <li key={word} value={number}>
                  {entry.clue ? <Clue entry={entry} {...props} /> : <Letters entry={entry} {...props} />}{" "}
                  <Lengths entry={entry} {...props} />
                </li>
              );
            })}
        </ol>
      </div>
    ));
    return {
      sheet: (
        <>
          {grid(false)}
          <div class={arePictures ? "clue-lists pictures" : "clue-lists"}>{clues}</div>
        </>
      ),
      answers: grid(true),
      unplaced: namesOfUnplaced(puzzle, props),
    };
  },
};

function namesOfUnplaced({ unplaced }: Puzzle, { entries }: SheetProps): string[] {
  return unplaced.map((at) => entries[at]?.word ?? "");
}

/** The words' own language and direction, whatever the page's are. */
function directed({ alphabet, entries }: SheetProps): { lang: string; dir: "ltr" | "rtl" } {
  return { lang: alphabet.language, dir: directionOfSentence(entries.map(({ word }) => word).join("")) };
}

function Clue({ entry: { word, clue }, alphabet, clueLanguage }: SheetProps & { entry: Entry }): JSX.Element {
  const { picture, words } = partsOf(clue && clueAsShown(clue, word, alphabet.language, clueLanguage));
  return (
    <span class="paper-clue">
      {picture && <span class="emoji">{picture}</span>}{" "}
      <bdi lang={clueLanguage} dir={directionOfSentence(words)}>
        {words}
      </bdi>
    </span>
  );
}

function Letters({ entry, ...props }: SheetProps & { entry: Entry }): JSX.Element {
  return (
    <span class="loose-letters" {...directed(props)}>
      {scrambledLetters(entry, props.entries, props.alphabet, props.seed).map((letter, at) => (
        <span key={at}>{letter}</span>
      ))}
    </span>
  );
}

/** A phrase has lost its spaces, so it says how many letters each of its words has: (2, 8). */
function Lengths({ entry, alphabet }: SheetProps & { entry: Entry }): JSX.Element | null {
  const lengths = lengthsOf(entry, alphabet);
  const shown = `(${lengths.join(", ")})`;
  return lengths.length > 1 ? <span>{shown}</span> : null;
}

function Study(props: SheetProps): JSX.Element {
  const { look, write, check } = text.teacher.print;
  return (
    <table class="columns" dir={directed(props).dir}>
      <thead>
        <tr>
          {[look, write(1), write(2), check].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.entries.map((entry) => (
          <tr key={entry.word}>
            <td>
              <b lang={props.alphabet.language}>{entry.word}</b>
              {props.hasClues && <Clue entry={entry} {...props} />}
            </td>
            <td />
            <td />
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A numbered line for each word. */
function Lines({ isScrambled, ...props }: SheetProps & { isScrambled?: boolean }): JSX.Element {
  const hasPrompts = isScrambled || (props.hasClues && props.entries.some(({ clue }) => clue));
  return (
    <ol class={hasPrompts ? "lines" : "lines bare"} dir={directed(props).dir}>
      {props.entries.map((entry) => (
        <li key={entry.word}>
          {hasPrompts && (
            <div>
              {isScrambled && <Letters entry={entry} {...props} />}
              {isScrambled && <Lengths entry={entry} {...props} />}
              {props.hasClues && <Clue entry={entry} {...props} />}
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}

function Answers(props: SheetProps): JSX.Element {
  return (
    <ol class="answer-list" {...directed(props)}>
      {props.entries.map(({ word }) => (
        <li key={word}>{word}</li>
      ))}
    </ol>
  );
}

function Grid({
  puzzle: { grid },
  cell,
  ...props
}: SheetProps & { puzzle: Puzzle; cell(letter: string, place: string): JSX.Element }): JSX.Element {
  return (
    <table class="puzzle" {...directed(props)} style={{ "--rows": grid.length, "--columns": grid[0]?.length }}>
      <tbody>
        {grid.map((letters, row) => (
          <tr key={row}>{letters.map((letter, column) => cell(letter, `${row},${column}`))}</tr>
        ))}
      </tbody>
    </table>
  );
}
