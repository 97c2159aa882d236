import { ENTRY_FAULTS, type EntryFault, UNREADABLE_KINDS, type UnreadableKind } from "./faults.ts";
import { countOf } from "./text.ts";

/** Released, and so kept for good. */
export type RefusalCode =
  | "invalid_request"
  | "invalid_token"
  | "expired_token"
  | "not_owner"
  | "not_staff"
  | "sharing_disabled"
  | "not_found"
  | "list_not_found"
  | "method_not_allowed"
  | "game_over"
  | "wrong_turn"
  | "no_hint"
  | "edit_conflict"
  | "too_large"
  | "empty_guess"
  | "guess_too_long"
  | "not_a_letter"
  | "not_in_alphabet"
  | "no_words"
  | "unreadable_file"
  | "future_date"
  | "rate_limited"
  | "internal_error"
  | "not_configured"
  | "no_dictionary"
  | "storage_unavailable"
  | "room_not_found"
  | "not_player"
  | "name_taken"
  | "room_locked"
  | "room_closed"
  | "room_full";

interface Definition<Facts> {
  code: RefusalCode;
  sentence(facts: Facts): string;
}

function define<Facts = object>(code: RefusalCode, sentence: string | ((facts: Facts) => string)): Definition<Facts> {
  return { code, sentence: typeof sentence === "string" ? () => sentence : sentence };
}

const STORAGE_CAUSES = {
  quota: "this server has used up its storage quota for today. Try again tomorrow.",
  busy: "storage is busy, and takes one change a second. Try again in a moment.",
  down: "storage is not answering. Try again in a moment.",
};

export type StorageCause = keyof typeof STORAGE_CAUSES;

const ROOM_TROUBLES: Record<StorageCause, string> = {
  quota: "This server has used up today's quota for rooms, which starts again at 00:00 UTC.",
  busy: "This room is too busy. Try again in a moment.",
  down: "This room is not answering. Try again in a moment.",
};

function howToSet({ secret, leastLength }: { secret: string; leastLength: number }): string {
  return `Its operator can set ${leastLength} or more random characters with: npx wrangler secret put ${secret}`;
}

/** Every reason to refuse: its code, the facts that it carries, and the sentence that the API and the command give. */
export const REASONS = {
  // The request
  not_json: define("invalid_request", "The body must be a JSON object."),
  unknown_field: define<{ field: string }>("invalid_request", ({ field }) => `"${field}" is not a known field.`),
  missing_field: define<{ field: string }>("invalid_request", ({ field }) => `"${field}" is missing.`),
  invalid_field: define<{ field: string; rule: string }>("invalid_request", ({ field, rule }) => `"${field}" ${rule}.`),
  conflicting_fields: define<{ rule: string }>("invalid_request", ({ rule }) => rule),
  body_too_large: define<{ most: number }>(
    "too_large",
    ({ most }) => `A request's body holds at most ${most / 1024} KiB.`,
  ),
  not_found: define("not_found", "There is no such route. See /api/v1/openapi.json."),
  method_not_allowed: define<{ allowed: string[] }>(
    "method_not_allowed",
    ({ allowed }) => `This route takes ${allowed.join(", ")}.`,
  ),

  // Starting or opening a game
  invalid_token: define("invalid_token", "This game cannot be opened: its token is damaged or from another server."),
  expired_token: define("expired_token", "This game has expired. Start a new one."),
  future_date: define<{ date: string }>("future_date", ({ date }) => `${date} has not begun anywhere yet.`),
  no_entries: define("no_words", '"words" is empty.'),
  unplayable_entry: define<{ position: number; fault: EntryFault }>(
    "no_words",
    ({ position, fault }) => `Entry ${position} cannot be played: ${ENTRY_FAULTS[fault]}.`,
  ),
  too_many_entries: define<{ field: string; most: number }>(
    "too_large",
    ({ field, most }) => `"${field}" holds at most ${countOf(most, "entry", "entries")}.`,
  ),
  all_finished: define<{ lesson: { tag: string; finished?: ({ word: string; clue: string | null } | null)[] } }>(
    "no_words",
    'Every word of this list is in "finished".',
  ),
  nothing_to_reverse: define("no_words", "No clue of this list is short enough to be the word to find."),
  too_long_to_reverse: define<{ most: number }>(
    "too_large",
    ({ most }) => `"reverse" goes with a list of at most ${countOf(most, "entry", "entries")}.`,
  ),
  lesson_too_long: define<{ most: number }>(
    "too_large",
    ({ most }) => `"finished" goes with a list of at most ${countOf(most, "entry", "entries")}.`,
  ),

  // A move
  game_over: define("game_over", "This game is over. Start a new one."),
  letter_due: define("wrong_turn", "Pick a letter first."),
  word_due: define("wrong_turn", "Name the word, or pass."),
  words_only: define("wrong_turn", "This game takes the whole word, and no single letters."),
  empty_letter: define<{ mode: string }>("empty_guess", "Type a letter to guess."),
  empty_word: define("empty_guess", "Type the word to guess."),
  several_letters: define<{ mode: string }>("guess_too_long", "Guess one letter at a time."),
  word_too_long: define<{ most: number }>("guess_too_long", ({ most }) => `No word is longer than ${most} characters.`),
  not_a_letter: define<{ guess: string }>("not_a_letter", ({ guess }) => `"${guess}" is not a letter.`),
  not_in_alphabet: define<{ guess: string }>(
    "not_in_alphabet",
    ({ guess }) => `"${guess}" is not one of this game's letters.`,
  ),
  no_clue: define("no_hint", "This word has no clue."),
  no_letter_hints: define("no_hint", "This game has no letter hints."),
  last_letter: define("no_hint", "The last letter is yours to find."),
  last_miss: define("no_hint", "A letter would cost your last miss."),

  // Reading a word file
  unreadable_file: define<{ kind: UnreadableKind }>("unreadable_file", ({ kind }) => {
    const { name, advice } = UNREADABLE_KINDS[kind];
    return `This looks like ${name}, which cannot be read as a word list. ${advice}`;
  }),
  form_upload: define("unreadable_file", "Send the file itself as the body, not a form: curl --data-binary @FILE"),
  garbled_upload: define(
    "unreadable_file",
    'This body is an object that a client turned into text. Send the file\'s own bytes, or JSON such as {"words": ["otter"]}.',
  ),
  empty_file: define("no_words", "This list has no words to play. It is empty, or has only comments or a header."),
  all_skipped: define<{ count: number; line: number; text: string; fault: EntryFault }>(
    "no_words",
    ({ count, line, text, fault }) =>
      `This list has no words to play. ${countOf(count, "line")} skipped, such as line ${line} ("${text}"): ${ENTRY_FAULTS[fault]}.`,
  ),
  unknown_encoding: define<{ encoding: string }>(
    "invalid_request",
    ({ encoding }) => `"${encoding}" is not a known encoding. Try utf-8 or windows-1252.`,
  ),
  no_such_column: define<{ column: number; columns: number }>(
    "invalid_request",
    ({ column, columns }) => `There is no column ${column}: the file has ${countOf(columns, "column")}.`,
  ),
  no_such_sheet: define<{ sheets: string[] }>(
    "invalid_request",
    ({ sheets }) => `There is no such sheet. The workbook has "${sheets.join('", "')}".`,
  ),
  title_too_long: define<{ most: number }>("invalid_request", ({ most }) => `A title has at most ${most} characters.`),
  workbook_too_large: define(
    "too_large",
    "This workbook or document is too large to open. Save its words as CSV or plain text.",
  ),
  too_many_keys: define<{ keys: number; mostKeys: number; mostBytes: number }>(
    "too_large",
    ({ keys, mostKeys, mostBytes }) =>
      `These words need ${keys} keys; an alphabet holds ${mostKeys} keys and ${mostBytes} bytes. Split the list.`,
  ),
  list_too_large: define<{ isShared: boolean; unit: "entries" | "bytes"; most: number; actual: number }>(
    "too_large",
    ({ isShared, unit, most, actual }) => {
      const amount = (count: number): string => countOf(count, unit === "bytes" ? "byte" : "entry", unit);
      return `${isShared ? "A shared list" : "A list"} holds at most ${amount(most)}, and this one has ${amount(actual)}. Split it.`;
    },
  ),

  // Stored lists
  list_not_found: define(
    "list_not_found",
    "There is no such list. It may have been deleted, or the link may be incomplete.",
  ),
  sharing_disabled: define(
    "sharing_disabled",
    "This server does not store lists. You can still play your words without saving.",
  ),
  rate_limited: define("rate_limited", "Too many lists were changed from your address. Try again in a minute."),
  no_staff_key: define(
    "not_staff",
    'This server needs its staff passphrase for a new list or room. Send it as "Authorization: Bearer PASSPHRASE".',
  ),
  wrong_staff_key: define("not_staff", "That is not this server's staff passphrase."),
  no_owner: define("not_owner", "This list belongs to the server, and has no owner key."),
  no_owner_key: define("not_owner", 'Send the list\'s owner key as "Authorization: Bearer KEY".'),
  no_owner_key_for_room: define("not_owner", 'A room on a shared list needs that list\'s "ownerKey" in the body.'),
  wrong_owner_key: define("not_owner", "That is not this list's owner key."),
  edit_conflict: define("edit_conflict", "This list has changed since that revision. Fetch its words, and merge."),
  stale_etag: define("edit_conflict", "This list has changed since that ETag. Fetch its words, and merge."),
  list_damaged: define("no_dictionary", "The stored copy of this list is damaged."),
  list_too_new: define("no_dictionary", "This list was stored by a newer version of Hangword."),
  plain_list_too_large: define(
    "no_dictionary",
    'This list is too large to be a plain file. Store it with "hangword words push".',
  ),
  plain_list_unreadable: define<{ detail: string }>(
    "no_dictionary",
    ({ detail }) => `The stored list cannot be read. ${detail}`,
  ),
  read_failed: define<{ cause: StorageCause }>(
    "no_dictionary",
    ({ cause }) => `The list could not be loaded: ${STORAGE_CAUSES[cause]}`,
  ),
  write_failed: define<{ cause: StorageCause }>(
    "storage_unavailable",
    ({ cause }) => `Nothing was changed: ${STORAGE_CAUSES[cause]}`,
  ),

  // Rooms
  room_not_found: define<{ days: number }>(
    "room_not_found",
    ({ days }) =>
      `There is no such room. Check the code. A room ends after ${days} days or more, or when its teacher deletes it.`,
  ),
  room_locked: define("room_locked", "This room is locked, and takes no new pupils."),
  room_closed: define("room_closed", "This room is closed. What was played in it is kept."),
  room_full: define<{ most: number }>("room_full", ({ most }) => `This room is full: it holds ${most} pupils.`),
  name_taken: define("name_taken", "Someone in this room has that name. Choose another."),
  name_twice: define<{ name: string }>(
    "invalid_request",
    ({ name }) => `"${name}" is there twice. Tell the two apart.`,
  ),
  wrong_pass: define("not_player", "No pupil in this room has that pass."),
  too_many_passes: define(
    "rate_limited",
    "Too many wrong passes were tried in this room. Try again in a moment, or use the card.",
  ),
  key_taken: define("not_player", "That key is another pupil's. Make a new one for each."),
  task_not_found: define("not_found", "This room has no such task."),
  task_closed: define("room_closed", "This task is closed. What was played in it is kept."),
  too_many_tasks: define<{ most: number }>("too_large", ({ most }) => `A room holds ${most} tasks. Delete one first.`),
  only_task: define("invalid_request", "A room's only task cannot be deleted. Delete the room."),
  wrong_verdict: define<{ most: number }>(
    "invalid_request",
    ({ most }) =>
      `A verdict takes the position of a word in a test, and a spelling. A word can have ${most} other answers.`,
  ),
  wrong_move: define<{ takes: string }>("wrong_turn", ({ takes }) => `This task takes ${takes}.`),
  empty_name: define("invalid_request", "A name cannot be blank."),
  name_too_long: define<{ most: number }>("invalid_request", ({ most }) => `A name has at most ${most} characters.`),
  no_player_key: define("not_player", 'Send the pupil\'s key as "Authorization: Bearer KEY".'),
  unfit_player_key: define<{ shortest: number; longest: number }>(
    "not_player",
    ({ shortest, longest }) => `A pupil's key is ${shortest} to ${longest} random letters, digits, "-" or "_".`,
  ),
  wrong_player_key: define("not_player", "No pupil has that key. The teacher may have moved her to another device."),
  player_removed: define("not_player", "The teacher has removed this pupil, and can put her back."),
  player_not_found: define("not_found", "This room has no such pupil."),
  no_host_key: define("not_owner", 'Send the room\'s host key as "Authorization: Bearer KEY".'),
  wrong_host_key: define("not_owner", "That is not this room's host key."),
  word_in_play: define("wrong_turn", "Finish this word first."),
  no_next_word: define("game_over", "That was the last word."),
  not_a_socket: define("invalid_request", 'Open this as a WebSocket, offering "hangword" and the key as subprotocols.'),
  rooms_disabled: define("sharing_disabled", "This server does not open new rooms."),
  too_many_rooms: define(
    "rate_limited",
    "Too many rooms and lists were made from your address. Try again in a minute.",
  ),
  no_rooms: define("not_configured", "This server has no rooms, because its ROOMS binding is missing."),
  room_too_new: define("storage_unavailable", "This room was stored by a newer version of Hangword."),
  rooms_unavailable: define<{ cause: StorageCause }>(
    "storage_unavailable",
    ({ cause }) => `${ROOM_TROUBLES[cause]} What was played so far is kept.`,
  ),

  // A teacher's home
  no_home_key: define("not_owner", 'Send the home\'s key as "Authorization: Bearer KEY".'),
  home_not_found: define("not_found", "No home has this key."),
  home_changed: define("edit_conflict", "This home has changed since that revision. Fetch it, and merge."),
  no_homes: define("not_configured", "This server keeps no homes, because its HOMES binding is missing."),

  // The server
  no_secret: define<{ secret: string; leastLength: number }>(
    "not_configured",
    (facts) => `This server has no secret yet. ${howToSet(facts)}`,
  ),
  short_secret: define<{ secret: string; leastLength: number }>(
    "not_configured",
    (facts) => `${facts.secret} is too short. ${howToSet(facts)}`,
  ),
  internal_error: define("internal_error", "Something went wrong on the server. Try again."),
};

export type Reason = keyof typeof REASONS;

export type FactsOf<R extends Reason> = Parameters<(typeof REASONS)[R]["sentence"]>[0];

/** A refusal's `params`: its reason, and that reason's facts. */
export type RefusalParams<R extends Reason = Reason> = { [Each in R]: { reason: Each } & FactsOf<Each> }[R];
