import { ACTIVITY_NAMES, MODES } from "../../core/contract/names.ts";
import { GuessRequest, StartRequest } from "../../core/contract/requests.ts";
import { MoveRequest, TaskRequest } from "../../core/contract/room-requests.ts";
import { validate } from "../../core/contract/validate.ts";
import { deal } from "../../core/games/deal.ts";
import { drawUnfinished } from "../../core/games/lesson.ts";
import { play, viewOf } from "../../core/games/play.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { SHIPPED, shippedList } from "../../core/lists/shipped.ts";
import { shippedLexicon } from "../../core/lists/shipped-files.ts";
import { checkSharedSize } from "../../core/lists/size.ts";
import { WordList } from "../../core/lists/word-list.ts";
import { readText } from "../../core/reader/read.ts";
import { newRoom, newTask } from "../../core/room/hosting.ts";
import { cleanName, comparableName } from "../../core/room/names.ts";
import { move, sittingOf } from "../../core/room/playing.ts";
import type { Records, Work } from "../../core/room/room.ts";
import { csvOf } from "../../core/room/sheet.ts";
import { movedSeatOf, overviewOf, reportOn, resultsOf } from "../../core/room/views.ts";
import { app } from "./app.ts";

/** With accents and other scripts, since V8 compiles a pattern apart for text beyond Latin-1. */
const FILES = [
  '{"title":"River","language":"en","words":[{"word":"otter","clue":"it swims"}]}',
  "River words\notter\tit swims\nheron\tit wades\nélève\tun enfant\n",
  '["ёж", "किताब", {"word": "cat"}]',
];

/**
 * Runs the costly paths once at start-up, which has a CPU allowance of its own. An isolate's first request would
 * otherwise spend its 10 ms on compiling code and patterns, and on loading Unicode tables.
 */
export function warmUp(): void {
  app.router.match("POST", "/api/v1/games");
  validate(StartRequest, { list: "english" });
  validate(GuessRequest, { token: "", letter: "" });
  // Twice, because a pattern is interpreted the first time and compiled the second.
  for (const file of [...FILES, ...FILES]) {
    const reading = readText(file, {}, { lexicon: shippedLexicon() });
    checkSharedSize(reading);
    const list = WordList.of(reading, { title: reading.title, origin: "operator" });
    playEachGame(list);
    reportOnRoom(list);
  }
  // After a plain `wrangler deploy` KV is empty, and these are what is played.
  for (const { id } of SHIPPED) shippedList(id);
  playEachGame(shippedList(DEFAULT_LIST) as WordList);
  for (const id of [DEFAULT_LIST, "french", "first-words-uk", DEFAULT_LIST]) dealLastWord(shippedList(id) as WordList);
}

function dealLastWord(list: WordList): void {
  const finished = list.words.all().map(({ word }) => word.toUpperCase());
  drawUnfinished(list, validate(StartRequest, { finished: finished.slice(1) }), { seed: 0, revision: "" });
}

/** A pupil makes a move in each activity, and her teacher looks at it in every way. */
function reportOnRoom(list: WordList): void {
  for (const activity of ACTIVITY_NAMES) {
    const options = validate(TaskRequest, { activity });
    const task = { ...newTask(list, options, { now: 0, seed: 0, requestId: "" }), id: 1 };
    const player = {
      id: 1,
      name: comparableName(cleanName("Fox")),
      keyHashes: [],
      pass: "",
      card: "",
      seed: 0,
      removed: false,
    };
    let work: Work | undefined;
    const records: Records = {
      ...{ room: newRoom("", { code: "", hostKeyHash: "" }, 0), players: [player], tasks: [task] },
      ...{ material: () => task.material, work: () => work, grades: () => (work ? [[1, 1, work.grade]] : []) },
    };
    const first = activity === "learn" ? { next: true } : { word: "a", position: activity === "test" ? 1 : undefined };
    const moved = move(sittingOf(records, task, player, 0), validate(MoveRequest, { seq: 0, ...first }));
    work = moved.work;
    JSON.stringify([
      movedSeatOf(moved),
      csvOf(resultsOf(records, task)),
      overviewOf(records),
      reportOn(records, player),
    ]);
  }
}

function playEachGame(list: WordList): void {
  const letter = list.alphabet.keys[0]?.toLowerCase() ?? "";
  for (const mode of MODES) {
    const { game } = deal(list, "", { mode }, { seed: 0 });
    viewOf(play(game, viewOf(game).turn === "word" ? { word: letter } : { letter }, list).game, true);
  }
}
