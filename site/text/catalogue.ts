import type { DoubtSentences } from "../../core/reader/report/doubts.ts";
import type { Problem } from "../platform/api.ts";
import type * as english from "./languages/en.ts";

type English = typeof english;

/** Any language may use a problem's facts, even where English has no need of them. */
type Part<Name extends keyof English, Problems> = Omit<English[Name], "problems"> & { problems: Problems };

/** What a file in languages/ exports: every sentence that English has, and no other. */
export interface Catalogue extends Pick<English, "locale" | "play" | "review" | "teams"> {
  dialogs: Part<"dialogs", Sentences<PlayingReason>>;
  create: Part<"create", Sentences<MakingReason | StaffReason>>;
  pupil: Part<"pupil", Sentences<RoomReason>>;
  host: Part<"host", Sentences<HostingReason | "name_taken">>;
}

/** Who a file of sentences is for: the first game, any player or pupil, or a teacher too. Each has all of the one before. */
export type Audience = "first" | "player" | "teacher";

/** `keep` confirms what the table shows, and `change` gives the other reading. */
export interface Question {
  question: string;
  keep: string;
  change: string;
}

/** The editor asks nothing about the other three: it shows them in the table's rows, and in the language's field. */
export type Doubts = Omit<DoubtSentences<Question>, "skipped_entries" | "lost_clues" | "language">;

type Reason = Problem["reason"];

/** The page never makes the requests that are refused for these. */
type ProgrammersOnly =
  | "not_json"
  | "unknown_field"
  | "missing_field"
  | "not_found"
  | "method_not_allowed"
  | "form_upload"
  | "garbled_upload"
  | "too_many_entries"
  | "lesson_too_long"
  | "not_a_socket"
  | "stale_etag"
  | "no_owner_key_for_room";

/** Only the screens that make a list or a challenge meet these. */
export type MakingReason =
  | "body_too_large"
  | "unplayable_entry"
  | "unreadable_file"
  | "empty_file"
  | "all_skipped"
  | "unknown_encoding"
  | "no_such_column"
  | "title_too_long"
  | "workbook_too_large"
  | "too_many_keys"
  | "list_too_large"
  | "sharing_disabled"
  | "rate_limited"
  | "no_owner"
  | "no_owner_key"
  | "wrong_owner_key"
  | "write_failed"
  | "edit_conflict"
  | "reader_failed"
  | "file_gone"
  | "damaged_link";

/** These keep a player waiting, perhaps with no connection, so their sentences come with the first game. */
export type TroubleReason = "offline" | "bad_answer" | "quota_spent" | "internal_error";

/** Only a room's screens meet these. */
export type RoomReason =
  | "room_not_found"
  | "room_locked"
  | "room_closed"
  | "room_full"
  | "name_taken"
  | "empty_name"
  | "name_too_long"
  | "no_player_key"
  | "unfit_player_key"
  | "wrong_player_key"
  | "player_removed"
  | "word_in_play"
  | "no_next_word"
  | "no_rooms"
  | "room_too_new"
  | "rooms_unavailable";

/** Only its teacher meets these. */
export type HostingReason = "player_not_found" | "no_host_key" | "wrong_host_key" | "rooms_disabled" | "too_many_rooms";

/** Making a list and making a room both meet these. */
export type StaffReason = "no_staff_key" | "wrong_staff_key";

/** All the rest, so that a new reason does not compile until it has its sentence. */
export type PlayingReason = Exclude<
  Reason,
  MakingReason | TroubleReason | RoomReason | HostingReason | StaffReason | ProgrammersOnly
>;

export type Sentences<R extends Reason> = {
  [Each in R]: string | ((facts: Extract<Problem, { reason: Each }>) => string);
};

/** Undefined for a reason that these sentences do not cover, such as a newer server's. */
export function sentenceFor(problem: Problem, sentences: Partial<Sentences<Reason>>): string | undefined {
  const sentence = sentences[problem.reason];
  // The compiler cannot see that a reason's facts and its sentence belong together.
  return typeof sentence === "function" ? sentence(problem as never) : sentence;
}
