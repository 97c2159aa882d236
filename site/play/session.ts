import type { GameReply, GuessReply } from "../../core/contract/replies.ts";
import { type ApiError, api } from "../api.ts";
import { myLists } from "../my-lists.ts";
import { recordGames } from "../stats/records.ts";
import { deal, isDeadToken, progressOf, resume, type Seat } from "./dealer.ts";
import type { Plan } from "./plan.ts";
import { findGame, saveGame } from "./saved-games.ts";

/** A step of play: a route under /games with its fields, or a change of game. */
export type Action =
  | { type: "guess"; letter?: string; word?: string }
  | { type: "hint"; kind: "clue" | "letter" }
  | { type: "give-up" | "resume" | "next" };

const RETRY_DELAYS = [500, 1000, 2000, 4000];
const LONGEST_RETRY_DELAY = 8000;
/** How long KV may take to agree that a new list exists. */
const NEW_LIST_GRACE = 120_000;

const sending = new Map<string, Session>();

/** One address's game. Actions wait in line and go out in order, each on the newest token, until they get an answer. */
export class Session {
  seat?: Seat;
  waiting: Action[] = [];
  /** The last outcome or refusal. `serial` tells it from an earlier one with the same text. */
  message = { text: "", serial: 0 };
  /** Why the waiting actions have not gone out. */
  trouble?: string;
  /** Why there is no game. */
  failure?: ApiError;

  private onChange?: () => void;

  private wake?: () => void;

  private constructor(readonly plan: Plan) {}

  /** A game that was left with guesses waiting goes on sending them, and is the one to come back to. */
  static for(plan: Plan): Session {
    return sending.get(plan.key) ?? new Session(plan);
  }

  /** Starts playing. Returns the way to stop. */
  open(onChange: () => void): () => void {
    this.onChange = onChange;
    const listening = new AbortController();
    addEventListener("online", () => this.wake?.(), listening);
    addEventListener("storage", () => this.followOtherTab(), listening);
    this.do({ type: "resume" });
    return () => {
      listening.abort();
      this.onChange = undefined;
    };
  }

  do(action: Action): void {
    // Asking again because the answer is slow must not deal twice, or cost a second hint.
    const isRepeat =
      action.type !== "guess" && this.waiting.some((other) => JSON.stringify(other) === JSON.stringify(action));
    if (isRepeat) return;
    this.waiting.push(action);
    this.onChange?.();
    this.wake?.();
    if (!sending.has(this.plan.key)) void this.sendAll();
  }

  private followOtherTab(): void {
    const newest = findGame(this.plan.key);
    const isBehind = newest && this.seat && newest.token !== this.seat.saved.token;
    if (isBehind && this.waiting.length === 0) this.do({ type: "resume" });
  }

  private async sendAll(): Promise<void> {
    sending.set(this.plan.key, this);
    for (let failures = 0, action = this.waiting[0]; action; action = this.waiting[0]) {
      this.trouble = await this.send(action).then(
        () => undefined,
        (error) => this.handle(error, action),
      );
      if (!this.trouble) this.waiting.shift();
      this.onChange?.();
      if (this.trouble) await this.pause(RETRY_DELAYS[failures++] ?? LONGEST_RETRY_DELAY);
      else failures = 0;
    }
    sending.delete(this.plan.key);
    if (this.onChange) this.followOtherTab();
  }

  private async send({ type, ...fields }: Action): Promise<void> {
    if (type === "resume" || type === "next") {
      const resumed = type === "resume" && (await resume(this.plan));
      // A resumed game is not saved again: another tab may have moved it on meanwhile.
      if (resumed) this.show(resumed, "");
      else this.keep(await deal(this.plan, type === "next" ? this.seat : undefined), "");
      const game = this.seat?.game;
      if (this.plan.showsClue && game?.hasClue && !game.clue) this.waiting.splice(1, 0, { type: "hint", kind: "clue" });
    } else if (this.seat?.game.status === "playing") {
      const { saved } = this.seat;
      const body = { token: saved.token, ...fields };
      const { token, game, outcome } = await api<GameReply & Partial<GuessReply>>("POST", `/games/${type}`, body);
      const isLetterHint = "kind" in fields && fields.kind === "letter";
      const text = outcome?.message ?? (isLetterHint ? `Here is ${game.guessed.at(-1)}, for one miss.` : "");
      this.keep({ game, saved: { ...saved, token } }, text);
    }
  }

  private keep(seat: Seat, text: string): void {
    const { game, saved } = seat;
    if (game.answer !== null) {
      const won = game.status === "won";
      recordGames([{ id: saved.id, won, misses: game.maxMisses === null ? null : game.misses }]);
      const position = progressOf(this.plan, seat)?.position;
      if (position)
        saved.results = [...saved.results.slice(0, position - 1), { word: game.answer, clue: game.clue, won }];
    }
    saveGame(saved);
    this.show(seat, text);
  }

  private show(seat: Seat, text: string): void {
    this.seat = seat;
    this.failure = undefined;
    this.say(text);
  }

  /** Deals with a failed action. Returns what to tell the player if it should be tried again. */
  private handle(error: ApiError, { type }: Action): string | undefined {
    const isChangeOfGame = type === "resume" || type === "next";
    const isFinal = isChangeOfGame && (error.code === "no_dictionary" || error.code === "not_configured");
    if (!error.code || (error.status >= 429 && !isFinal)) return `${error.message} Trying again…`;
    if (error.code === "list_not_found" && this.isListJustMade()) return "Your list is on its way…";

    if (isDeadToken(error) && type !== "resume") this.waiting.splice(1, Infinity, { type: "resume" });
    else if (isChangeOfGame) [this.seat, this.failure] = [undefined, error];
    else this.say(error.message);
    return undefined;
  }

  private isListJustMade(): boolean {
    return myLists
      .read()
      .some(({ id, savedAt }) => id === this.plan.options.list && Date.now() - savedAt < NEW_LIST_GRACE);
  }

  private say(text: string): void {
    this.message = { text, serial: this.message.serial + 1 };
  }

  private pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }
}
