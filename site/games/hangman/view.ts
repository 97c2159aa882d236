import type { ShownGame } from "../../session/steps.ts";
import { text } from "../../text/text.ts";
import type { View } from "../views.ts";
import { answerIn, type Casing } from "../wording.ts";

export const hangmanView = {
  hasReview: true,
  message({ view, notice }: ShownGame, cased: Casing, isGentle = false): string {
    const word = answerIn(view, cased);
    if (word && view.status === "won") return text.player.won(word);
    if (notice?.type !== "outcome") return word ? text.player.gaveUp(word) : text.player.pickLetter;
    const { kind, occurrences } = notice.outcome;
    const guess = cased(notice.outcome.guess);
    if (kind === "repeat") return text.player.repeat(guess);
    if (kind === "hit") return text.player.hit(guess, occurrences);
    const miss = kind === "miss" ? text.player.miss(guess) : text.player.wrongWord(guess);
    return word ? `${miss} ${text.player[isGentle ? "gaveUp" : "lost"](word)}` : miss;
  },
} satisfies View;
