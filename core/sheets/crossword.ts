import { dice } from "../base/chance.ts";
import type { Placement, Puzzle } from "./words.ts";

/** What a page has room for, in cells that a child can write in. */
const MOST = { rows: 18, columns: 21 };
/** The working grid, which has room for that on every side of its middle. */
const SIDE = 64;
const TRIES = 120;

/** A crossing is worth this many cells of the grid's area. */
const CROSSING = 90;
const NOISE = 12;

const [ACROSS, DOWN] = [1, 2];

interface Spot {
  word: number;
  start: number;
  way: number;
  crossings: number;
}

/** One connected grid, in which no two words lie side by side. The best of several greedy tries. */
export function crossword(words: string[][], seed: number): Puzzle {
  const letters = ["", ...new Set(words.flat())];
  const coded = words.map((cells) => cells.map((cell) => letters.indexOf(cell)));
  const roll = dice(seed);
  let best = new Layout(coded);
  for (let tries = 0; tries < TRIES; tries++) {
    const layout = new Layout(coded);
    layout.grow(roll);
    if (layout.merit() > best.merit()) best = layout;
  }
  return laidWide(best.puzzle(letters));
}

/** Above its clues a grid has more width than height, so a tall one gets larger cells on its side. */
function laidWide(puzzle: Puzzle): Puzzle {
  const { grid, placements } = puzzle;
  const [top = []] = grid;
  if (grid.length <= top.length) return puzzle;
  return {
    ...puzzle,
    grid: top.map((_, column) => grid.map((row) => row[column] ?? "")),
    placements: placements.map(({ word, row, column, across, down }) => ({
      word,
      row: column,
      column: row,
      across: down,
      down: across,
    })),
  };
}

/** A placement's number on the sheet. Two words that start in one cell share it. */
export function numbersOf(placements: Placement[]): number[] {
  const placeOf = ({ row, column }: Placement): number => row * SIDE + column;
  const starts = [...new Set(placements.map(placeOf))].sort((a, b) => a - b);
  return placements.map((placement) => starts.indexOf(placeOf(placement)) + 1);
}

class Layout {
  private readonly cells = new Uint16Array(SIDE ** 2);
  /** The ways in which a word runs through each cell. */
  private readonly ways = new Uint8Array(SIDE ** 2);
  private readonly placesByLetter = new Map<number, number[]>();
  private readonly spots: Spot[] = [];
  private box = { top: SIDE, bottom: 0, left: SIDE, right: 0 };

  constructor(private readonly words: number[][]) {}

  grow(roll: (below: number) => number): void {
    // A single letter would lie inside whatever it crossed.
    const left = this.words.flatMap(({ length }, word) => (length > 1 && length <= MOST.columns ? word : []));
    const [first] = left.splice(roll(left.length || 1), 1);
    if (first === undefined) return;
    this.put({ word: first, start: (SIDE / 2) * SIDE + SIDE / 2 - 10, way: ACROSS, crossings: 0 });
    for (let spot = this.bestSpot(left, roll); spot; spot = this.bestSpot(left, roll)) {
      left.splice(left.indexOf(spot.word), 1);
      this.put(spot);
    }
  }

  merit(): number {
    const crossings = this.spots.reduce((sum, spot) => sum + spot.crossings, 0);
    return this.spots.length === 0 ? -Infinity : 10_000 * this.spots.length + CROSSING * crossings - areaOf(this.box);
  }

  puzzle(letters: string[]): Puzzle {
    const { top, bottom, left, right } = this.box;
    const grid = Array.from({ length: Math.max(0, bottom - top + 1) }, (_, row) =>
      Array.from(
        { length: right - left + 1 },
        (_, column) => letters[this.cells[(top + row) * SIDE + left + column] ?? 0] ?? "",
      ),
    );
    const placements = this.spots.map(({ word, start, way }) => {
      return {
        word,
        row: Math.floor(start / SIDE) - top,
        column: (start % SIDE) - left,
        down: Number(way === DOWN),
        across: Number(way === ACROSS),
      };
    });
    return {
      grid,
      placements,
      unplaced: this.words.flatMap((_, word) => (this.spots.some((spot) => spot.word === word) ? [] : word)),
    };
  }

  private bestSpot(left: number[], roll: (below: number) => number): Spot | undefined {
    let [best, bestScore]: [Spot | undefined, number] = [undefined, -Infinity];
    for (const word of left) {
      const letters = this.words[word] as number[];
      for (let at = 0; at < letters.length; at++) {
        for (const place of this.placesByLetter.get(letters[at] as number) ?? []) {
          const way = (ACROSS + DOWN) ^ (this.ways[place] as number);
          const start = place - at * stepOf(way);
          const crossings = way ? this.crossingsAt(letters, start, way) : 0;
          if (crossings === 0) continue;
          const box = this.boxWith(start, way, letters.length);
          if (box.bottom - box.top >= MOST.rows || box.right - box.left >= MOST.columns) continue;
          // Long words go early, while there is room, and give the short ones something to join.
          const score = CROSSING * crossings + 9 * letters.length - areaOf(box) + roll(NOISE);
          if (score > bestScore) [best, bestScore] = [{ word, start, way, crossings }, score];
        }
      }
    }
    return best;
  }

  /** 0 if it cannot lie there. */
  private crossingsAt(letters: number[], start: number, way: number): number {
    const { cells, ways } = this;
    const [step, aside] = [stepOf(way), stepOf((ACROSS + DOWN) ^ way)];
    if (cells[start - step] || cells[start + letters.length * step]) return 0;
    let crossings = 0;
    for (let at = 0, place = start; at < letters.length; at++, place += step) {
      if (cells[place] === letters[at] && !((ways[place] as number) & way)) crossings++;
      else if (cells[place] !== 0 || cells[place - aside] || cells[place + aside]) return 0;
    }
    return crossings;
  }

  private boxWith(start: number, way: number, length: number): Box {
    const [row, column] = [Math.floor(start / SIDE), start % SIDE];
    const { top, bottom, left, right } = this.box;
    return {
      top: Math.min(top, row),
      bottom: Math.max(bottom, way === DOWN ? row + length - 1 : row),
      left: Math.min(left, column),
      right: Math.max(right, way === ACROSS ? column + length - 1 : column),
    };
  }

  private put(spot: Spot): void {
    const letters = this.words[spot.word] as number[];
    for (const [at, letter] of letters.entries()) {
      const place = spot.start + at * stepOf(spot.way);
      if (!this.cells[place]) this.placesByLetter.set(letter, [...(this.placesByLetter.get(letter) ?? []), place]);
      this.cells[place] = letter;
      this.ways[place] = (this.ways[place] as number) | spot.way;
    }
    this.box = this.boxWith(spot.start, spot.way, letters.length);
    this.spots.push(spot);
  }
}

type Box = Record<"top" | "bottom" | "left" | "right", number>;

function stepOf(way: number): number {
  return way === DOWN ? SIDE : 1;
}

function areaOf({ top, bottom, left, right }: Box): number {
  return (bottom - top + 1) * (right - left + 1);
}
