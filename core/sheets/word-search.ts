import { dice } from "../base/chance.ts";
import { cardAt } from "../games/deck.ts";
import type { Alphabet } from "../languages/alphabet.ts";
import { rudeRunsIn } from "../words/rude.ts";
import { type Placement, type Puzzle, placesOf } from "./words.ts";

type Direction = [down: number, across: number];

/** Level 1 has the first two, level 2 the first four, and level 3 runs backwards too. */
const DIRECTIONS: Direction[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
  [0, -1],
  [-1, 0],
  [-1, -1],
  [1, -1],
];
export const LEVELS = [1, 2, 3] as const;

/** Beyond the largest, a cell is too small for a child's pencil. */
const SIDES = { least: 8, most: 18 };
const CELLS_A_LETTER = 2;
const TRIES_A_SIZE = 4;
const MOST_REFILLS = 60;

interface Options {
  seed: number;
  level: (typeof LEVELS)[number];
  alphabet: Alphabet;
}

/** Each word can be read in one place only, apart from inside another, and nothing rude can be read in any direction. */
export function wordSearch(words: string[][], options: Options): Puzzle {
  const roll = dice(options.seed);
  const fitting = words.flatMap((cells, word) => (cells.length <= SIDES.most ? word : []));
  const longestFirst = fitting.sort((a, b) => (words[b]?.length ?? 0) - (words[a]?.length ?? 0));
  const letters = longestFirst.flatMap((word) => words[word] ?? []);
  const least = Math.max(
    SIDES.least,
    words[longestFirst[0] ?? -1]?.length ?? 0,
    Math.ceil(Math.sqrt(letters.length * CELLS_A_LETTER)),
  );

  // The grid grows until it works. If the largest does not, words are given up, the longest first.
  for (let tries = 0; ; tries++) {
    const side = Math.min(SIDES.most, least + Math.floor(tries / TRIES_A_SIZE));
    const givenUp = Math.max(0, least + Math.floor(tries / TRIES_A_SIZE) - SIDES.most - 2);
    const wanted = longestFirst.slice(givenUp);
    const grid = Array.from({ length: side }, () => new Array<string>(side).fill(""));
    const placements: Placement[] = [];
    for (const word of wanted) {
      const placement = lay(grid, word, words, options.level, roll);
      if (placement) placements.push(placement);
    }
    if (
      placements.length < wanted.length ||
      !fill(grid, words, placements, [...letters, ...options.alphabet.keys], options.alphabet, roll)
    )
      continue;
    return { grid, placements, unplaced: words.flatMap((_, word) => (wanted.includes(word) ? [] : word)) };
  }
}

function lay(
  grid: string[][],
  word: number,
  words: string[][],
  level: number,
  roll: (below: number) => number,
): Placement | undefined {
  const cells = words[word] ?? [];
  const directions = DIRECTIONS.slice(0, 2 ** level);
  const [firstDirection, count] = [roll(directions.length), grid.length ** 2];
  const order = roll(2 ** 30);
  for (let turn = 0; turn < directions.length * count; turn++) {
    const [down, across] = directions[(firstDirection + Math.floor(turn / count)) % directions.length] as Direction;
    const start = cardAt(turn % count, count, order);
    const placement = { word, row: Math.floor(start / grid.length), column: start % grid.length, down, across };
    const places = placesOf(placement, cells.length);
    const there = places.map(([row, column]) => grid[row]?.[column]);
    // It may cross another, but not run along it.
    const shared = there.filter((cell) => cell !== "").length;
    if (shared > Math.min(1, cells.length - 1) || there.some((cell, at) => cell !== "" && cell !== cells[at])) continue;
    if (places.some((place, at) => there[at] === "" && startsShortWord(grid, place, cells[at] as string, words)))
      continue;
    for (const [at, [row, column]] of places.entries()) (grid[row] as string[])[column] = cells[at] as string;
    return placement;
  }
  return undefined;
}

/** Whether this letter and a neighbour would spell a word. A beginner's two-letter words would spoil nearly every grid so. */
function startsShortWord(grid: string[][], [row, column]: [number, number], cell: string, words: string[][]): boolean {
  const partners = words.flatMap((word) =>
    word.length === 2 && word.includes(cell) ? word[1 - word.indexOf(cell)] : [],
  );
  return (
    partners.length > 0 &&
    DIRECTIONS.some(([down, across]) => partners.includes(grid[row + down]?.[column + across] ?? ""))
  );
}

/** False if the words themselves spell something that they should not. Their own letters are among the filler, so that an accent gives none away. */
function fill(
  grid: string[][],
  words: string[][],
  placements: Placement[],
  filler: string[],
  { language }: Alphabet,
  roll: (below: number) => number,
): boolean {
  const side = grid.length;
  const cellAt = (place: number): string => grid[Math.floor(place / side)]?.[place % side] ?? "";
  const laid = placements.map((placement) =>
    placesOf(placement, words[placement.word]?.length ?? 0).map(([row, column]) => row * side + column),
  );
  const fixed = new Set(laid.flat());
  const lines = linesOf(side);

  let loose = Array.from({ length: side ** 2 }, (_, place) => place).filter((place) => !fixed.has(place));
  for (let refills = 0; refills < MOST_REFILLS; refills++) {
    for (const place of loose)
      (grid[Math.floor(place / side)] as string[])[place % side] = filler[roll(filler.length)] as string;
    const changed = new Set(loose);
    const unwanted = lines
      .filter((line) => refills === 0 || line.some((place) => changed.has(place)))
      .flatMap((line) => {
        const cells = line.map(cellAt);
        const runs = [
          ...rudeRunsIn(cells, language),
          ...placements.flatMap(({ word }) => runsOf(words[word] ?? [], cells)),
        ];
        return runs.map(([first, last]) => line.slice(first, last + 1));
      })
      .filter((run) => !laid.some((own) => run.every((place) => own.includes(place))));
    if (unwanted.length === 0) return true;
    if (unwanted.some((run) => run.every((place) => fixed.has(place)))) return false;
    loose = unwanted.flat().filter((place) => !fixed.has(place));
  }
  return false;
}

function runsOf(word: string[], cells: string[]): [number, number][] {
  return cells.flatMap((_, first): [number, number][] =>
    word.every((cell, at) => cells[first + at] === cell) ? [[first, first + word.length - 1]] : [],
  );
}

/** Every straight way across the grid, as the places of its cells. */
function linesOf(side: number): number[][] {
  const isInside = ([row, column]: [number, number]): boolean =>
    Math.min(row, column) >= 0 && Math.max(row, column) < side;
  return DIRECTIONS.flatMap(([down, across]) =>
    Array.from({ length: side ** 2 }, (_, place) => ({
      row: Math.floor(place / side),
      column: place % side,
      down,
      across,
    }))
      .filter(({ row, column }) => !isInside([row - down, column - across]))
      .map((start) =>
        placesOf(start, side)
          .filter(isInside)
          .map(([row, column]) => row * side + column),
      ),
  );
}
