import type { DoubtSentences } from "../../core/reader/report/doubts.ts";
import type { Problem } from "../platform/api.ts";
import type * as english from "./languages/en.ts";

type English = typeof english;

/** Any language may use a problem's facts, even where English has no need of them. */
type Group<Name extends Reader, R extends Reason> = Omit<English[Name], "problems"> & { problems: Sentences<R> };

/** What a file in languages/ exports: every sentence that English has, and no other, by who reads it. */
export interface Catalogue {
  player: Group<"player", PlayerReason>;
  explorer: English["explorer"];
  learner: English["learner"];
  pupil: Group<"pupil", PupilReason>;
  teacher: Group<"teacher", TeacherReason>;
}

/** Each also reads the sentences of those before it. */
export const READERS = ["player", "explorer", "learner", "pupil", "teacher"] as const;
export type Reader = (typeof READERS)[number];

/** `keep` confirms what the table shows, and `change` gives the other reading. */
export interface Question {
  question: string;
  keep: string;
  change: string;
}

/** The editor shows the first two in its rows, and asks for the language as she saves. */
export type Doubts = Omit<DoubtSentences<Question>, "skipped_entries" | "lost_clues" | "language">;

type Reason = Problem["reason"];

/** The page never makes the requests that are refused for these. */
type ProgrammerReason =
  | "wrong_verdict"
  | ("not_json" | "unknown_field" | "missing_field" | "not_found" | "method_not_allowed" | "not_a_socket")
  | (
      | "form_upload"
      | "garbled_upload"
      | "too_many_entries"
      | "lesson_too_long"
      | "wrong_move"
      | "no_home_key"
      | "key_taken"
      | "words_only"
      | "too_long_to_reverse"
      | "stale_etag"
      | "no_such_sheet"
      | "no_owner_key_for_room"
    );

export type TeacherReason =
  | ("body_too_large" | "unplayable_entry" | "unreadable_file" | "empty_file" | "all_skipped" | "unknown_encoding")
  | ("no_such_column" | "title_too_long" | "workbook_too_large" | "too_many_keys" | "list_too_large" | "reader_failed")
  | ("sharing_disabled" | "rate_limited" | "write_failed" | "edit_conflict" | "damaged_link")
  | ("no_owner" | "no_owner_key" | "wrong_owner_key" | "no_staff_key" | "wrong_staff_key")
  | ("name_twice" | "too_many_tasks" | "only_task" | "home_not_found" | "home_changed" | "no_homes")
  | ("player_not_found" | "no_host_key" | "wrong_host_key" | "rooms_disabled" | "too_many_rooms");

export type PupilReason =
  | ("room_not_found" | "room_locked" | "room_closed" | "room_full" | "no_rooms" | "room_too_new" | "rooms_unavailable")
  | ("wrong_pass" | "too_many_passes" | "task_not_found" | "task_closed")
  | ("name_taken" | "empty_name" | "name_too_long" | "word_in_play" | "no_next_word")
  | ("no_player_key" | "unfit_player_key" | "wrong_player_key" | "player_removed");

/** All the rest, so that a new reason does not compile until it has its sentence. */
export type PlayerReason = Exclude<Reason, TeacherReason | PupilReason | ProgrammerReason>;

export type Sentences<R extends Reason> = {
  [Each in R]: string | ((facts: Extract<Problem, { reason: Each }>) => string);
};
