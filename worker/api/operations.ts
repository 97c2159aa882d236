import type { GenericSchema } from "valibot";
import * as replies from "../../core/contract/replies.ts";
import {
  GuessRequest,
  HintRequest,
  HomeRequest,
  NewHomeRequest,
  RefreshRequest,
  StartRequest,
  TokenRequest,
} from "../../core/contract/requests.ts";
import { ReadOptionsSchema, ReplaceOptionsSchema } from "../../core/reader/options.ts";

export interface Operation {
  id: string;
  route: `${"get" | "post" | "put" | "patch" | "delete"} /${string}`;
  summary: string;
  body?: GenericSchema | "word file";
  query?: GenericSchema;
  isBodyOptional?: true;
  /** 200 by default. */
  statuses?: (101 | 200 | 201 | 204)[];
  reply?: GenericSchema | "csv";
  key?: "ownerKey" | "hostKey" | "playerKey" | "homeKey" | "staffKey";
  isKeyOptional?: true;
}

/** The routes of games and lists, as the OpenAPI file describes them. A test keeps these and the app in step. */
export const OPERATIONS: Operation[] = [
  {
    id: "startGame",
    route: "post /games",
    summary: "Start a game",
    body: StartRequest,
    isBodyOptional: true,
    statuses: [201],
    reply: replies.GameReply,
  },
  {
    id: "guess",
    route: "post /games/guess",
    summary: "Guess one of a letter and a word",
    body: GuessRequest,
    reply: replies.GuessReply,
  },
  {
    id: "viewGame",
    route: "post /games/view",
    summary: "Show a game as it stands",
    body: TokenRequest,
    reply: replies.GameReply,
  },
  {
    id: "refreshGame",
    route: "post /games/refresh",
    summary: "Check that a game's list is still there, and bring a lesson up to date with it",
    body: RefreshRequest,
    reply: replies.GameReply,
  },
  {
    id: "giveUp",
    route: "post /games/give-up",
    summary: "End a game as lost",
    body: TokenRequest,
    reply: replies.GameReply,
  },
  {
    id: "hint",
    route: "post /games/hint",
    summary: "Show the clue, or a letter for a miss",
    body: HintRequest,
    reply: replies.GameReply,
  },
  { id: "getLists", route: "get /lists", summary: "The shipped lists and the operator's", reply: replies.ListsReply },
  {
    id: "createList",
    route: "post /lists",
    summary: "Share a word file",
    query: ReadOptionsSchema,
    body: "word file",
    statuses: [201],
    reply: replies.CreatedReply,
    key: "staffKey",
    isKeyOptional: true,
  },
  {
    id: "previewList",
    route: "post /lists/preview",
    summary: "Read a word file, and store nothing",
    query: ReadOptionsSchema,
    body: "word file",
    reply: replies.PreviewReply,
  },
  { id: "getList", route: "get /lists/{id}", summary: "A list's title, language and size", reply: replies.ListReply },
  {
    id: "replaceList",
    route: "put /lists/{id}",
    summary: "Replace a shared list's words",
    query: ReplaceOptionsSchema,
    body: "word file",
    reply: replies.ReplacedReply,
    key: "ownerKey",
  },
  { id: "deleteList", route: "delete /lists/{id}", summary: "Delete a shared list", statuses: [204], key: "ownerKey" },
  {
    id: "exportList",
    route: "get /lists/{id}/words",
    summary: "A list's words: for its owner, or for anyone if it is shipped. The ETag is its revision",
    reply: replies.WordFile,
    key: "ownerKey",
    isKeyOptional: true,
  },
  {
    id: "createHome",
    route: "post /home",
    summary: "Keep a teacher's encrypted keys, under a key of your own making",
    body: NewHomeRequest,
    statuses: [201],
    reply: replies.HomeReply,
    key: "staffKey",
    isKeyOptional: true,
  },
  { id: "getHome", route: "get /home", summary: "What a home holds", reply: replies.HomeReply, key: "homeKey" },
  {
    id: "replaceHome",
    route: "put /home",
    summary: "Replace what a home held at that revision",
    body: HomeRequest,
    reply: replies.HomeReply,
    key: "homeKey",
  },
  { id: "health", route: "get /health", summary: "200 only when a game can be played", reply: replies.HealthReply },
  {
    id: "getProblem",
    route: "get /problems/{code}",
    summary: "What a refusal's code means",
    reply: replies.ProblemKind,
  },
  { id: "openApi", route: "get /openapi.json", summary: "This file" },
];
