import { cpus } from "node:os";
import { classroom, large, lessons, startup } from "./cpu.js";
import { crosswords } from "./crossword.js";
import { learning } from "./learning.js";
import { memory, warm } from "./lists.js";
import { reader } from "./reader.js";
import { reviews } from "./review.js";
import { lesson, moves } from "./rooms.js";
import { removeFolder } from "./setup.js";
import { shapes } from "./shapes.js";
import { simulated } from "./simulated.js";
import { guesses, players } from "./throughput.js";
import { visit } from "./visit.js";
import { year } from "./year.js";

const PARTS = {
  visit,
  guesses,
  warm,
  classroom,
  large,
  lessons,
  startup,
  reader,
  shapes,
  memory,
  players,
  lesson,
  moves,
  reviews,
  simulated,
  learning,
  crosswords,
  year,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
try {
  for (const name of wanted) {
    if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}`);
    console.log(`\n# ${name}`);
    await PARTS[name]();
  }
} finally {
  removeFolder();
}
