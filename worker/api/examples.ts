import type { GenericSchema } from "valibot";
import * as requests from "../../core/contract/requests.ts";
import * as roomRequests from "../../core/contract/room-requests.ts";

const token = "the token of the last reply";
const words = [
  { word: "otter", clue: "It swims" },
  { word: "heron", clue: "It wades" },
];

/** Bodies for the OpenAPI file to show, by name. A test sends each one. */
export const EXAMPLES = new Map<GenericSchema, Record<string, object>>([
  [
    requests.StartRequest,
    {
      usual: {},
      themed: { list: "animals", difficulty: "easy" },
      ownWords: { mode: "guess-the-word", words, language: "en" },
      spelling: { mode: "spell", words, prompt: "hear" },
    },
  ],
  [requests.GuessRequest, { letter: { token, letter: "e" }, word: { token, word: "otter" } }],
  [requests.TokenRequest, { game: { token } }],
  [requests.RefreshRequest, { lesson: { token, finished: ["HERON"] } }],
  [requests.HintRequest, { clue: { token, kind: "clue" } }],
  [
    requests.WordFileRequest,
    { withClues: { title: "River life", language: "en", words }, bare: { words: ["otter", "heron"] } },
  ],
  [roomRequests.RoomRequest, { fromList: { list: "animals", size: 10 }, ownWords: { title: "River life", words } }],
  [
    roomRequests.TaskRequest,
    { learn: { activity: "learn", title: "Week 2", words }, test: { activity: "test", words } },
  ],
  [roomRequests.TaskChanges, { rename: { title: "Week 1" } }],
  [roomRequests.RegisterRequest, { names: { names: ["Green Owl", "Grey Seal"] } }],
  [requests.NewHomeRequest, { first: { key: "32-random-characters-of-your-own", sealed: "ciphertext" } }],
  [requests.HomeRequest, { changed: { revision: 1, sealed: "other ciphertext" } }],
  [roomRequests.JoinRequest, { pupil: { name: "Blue Fox" } }],
  [roomRequests.MoveRequest, { letter: { seq: 0, letter: "e" }, giveUp: { seq: 1, giveUp: true } }],
  [roomRequests.StatusRequest, { lock: { status: "locked" } }],
  [roomRequests.PlayerRequest, { rename: { name: "Red Fox" } }],
]);

export const FILE_EXAMPLE = "otter: It swims\nheron: It wades\n";
