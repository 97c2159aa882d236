import { MODES } from "../../core/contract/names.ts";
import { GuessRequest, StartRequest } from "../../core/contract/requests.ts";
import { RoomRequest } from "../../core/contract/room-requests.ts";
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
import { newRoom } from "../../core/room/hosting.ts";
import { join } from "../../core/room/roster.ts";
import { csvOf } from "../../core/room/sheet.ts";
import { resultsOf } from "../../core/room/views.ts";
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

function reportOnRoom(list: WordList): void {
  const room = newRoom(list, validate(RoomRequest, {}), { code: "", hostKeyHash: "", now: 0, seed: 0 });
  csvOf(resultsOf(room, [join(room, [], { keyHash: "", name: "Fox", seed: 0 })]));
}

function playEachGame(list: WordList): void {
  const letter = list.alphabet.keys[0]?.toLowerCase() ?? "";
  for (const mode of MODES) {
    const { game } = deal(list, "", { mode }, { seed: 0 });
    viewOf(play(game, viewOf(game).turn === "word" ? { word: letter } : { letter }, list).game, true);
  }
}
