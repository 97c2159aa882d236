import { readdirSync, readFileSync } from "node:fs";
import other from "crossword-layout-generator";
import { runnerImport } from "vite";

const { crossword } = (await runnerImport("./core/sheets/crossword.ts")).module;
const { drawWords } = (await runnerImport("./core/sheets/words.ts")).module;
const THEMES = "core/lists/shipped/english";
const SEEDS = [1, 2, 3];

const MAKERS = {
  Hangword(words, seed) {
    const { grid, placements } = crossword(
      words.map((word) => [...word]),
      seed,
    );
    return { cells: grid.flat(), placed: placements.map(({ word }) => words[word]) };
  },
  "crossword-layout-generator"(words) {
    // It logs every word.
    const { log } = console;
    console.log = () => {};
    const { table, result } = other.generateLayout(words.map((answer) => ({ answer, clue: "" })));
    console.log = log;
    return {
      cells: table.flat().map((cell) => cell.replace("-", "")),
      placed: result.flatMap(({ answer, orientation }) => (orientation === "none" ? [] : answer)),
    };
  },
};

export function crosswords() {
  const themes = readdirSync(THEMES).map((name) => readFileSync(`${THEMES}/${name}`, "utf8").match(/^\w+/gm));
  for (const size of [12, 20]) {
    const lists = themes.flatMap((words) => SEEDS.map((seed) => drawWords(words, size, seed)));
    for (const [name, make] of Object.entries(MAKERS)) {
      make(lists[0], 0);
      const start = performance.now();
      const puzzles = lists.map(make);
      const time = (performance.now() - start) / lists.length;
      const sum = (count) => puzzles.reduce((total, puzzle) => total + count(puzzle), 0);
      const filled = ({ cells }) => cells.filter(Boolean).length;
      const placed = sum((puzzle) => puzzle.placed.length);
      const crossings = sum((puzzle) => puzzle.placed.join("").length - filled(puzzle)) / placed;
      const fullness = sum((puzzle) => filled(puzzle) / puzzle.cells.length) / puzzles.length;
      console.log(
        `${size} words, ${name}: ${((100 * placed) / size / lists.length).toFixed(1)}% placed, ${crossings.toFixed(2)} crossings a word, ${Math.round(100 * fullness)}% full, ${time.toFixed(1)} ms`,
      );
    }
  }
}
