import type { DoubtSentences } from "../../core/reader/report/doubts.ts";
import type * as english from "./languages/en.ts";
import type { HostingReason, MakingReason, PlayingReason, RoomReason, Sentences, StaffReason } from "./problems.ts";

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
