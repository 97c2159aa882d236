import { signal } from "@preact/signals";
import type { Store } from "../platform/store.ts";
import type { PlayerMove } from "./client.ts";
import { isLesson } from "./lesson.ts";
import { Outbox, type OutboxDependencies } from "./outbox.ts";
import type { Plan } from "./plan.ts";
import { type GameRecord, recordOf, withRecords } from "./records.ts";
import { type GameEvent, gamesAfter } from "./reducer.ts";
import { isOver, type SavedGame } from "./saved-games.ts";
import { statusAfter, type TabStatus } from "./status.ts";
import type { State } from "./steps.ts";

/** All that a tab's games need from outside, so that a test can stand in for the browser. */
export interface Tab extends OutboxDependencies {
  savedGames: Store<SavedGame[]>;
  /** None for the games of a class, which are not this player's own. */
  records?: Store<GameRecord[]>;
  /** Called after each event. */
  onEvent?(): void;
}

/** One address's game in one tab. It turns what the player does into events, and hands events to the reducers. */
export class Controller {
  readonly outbox: Outbox;
  private plan?: Plan;
  private readonly status = signal<TabStatus>({});

  constructor(
    readonly key: string,
    private readonly tab: Tab,
  ) {
    this.outbox = new Outbox(this, tab);
  }

  state(): State {
    const saved = this.tab.savedGames.read().find(({ key }) => key === this.key);
    // A game that is played once is named by its key, and so is known even when none is saved.
    const record = this.tab.records?.read().find(({ id }) => id === (saved?.id ?? this.key));
    return { plan: this.plan, saved, record, status: this.status.value };
  }

  /** Shows the game, if it is not on show already. */
  open(plan: Plan): void {
    const isOpen = this.plan?.showsClue === plan.showsClue;
    this.plan = plan;
    if (!isOpen) this.check();
  }

  /** Asks the server whether what is on show still holds. */
  check(): void {
    this.act({ type: "opened" });
  }

  close(): void {
    this.plan = undefined;
    this.status.value = {};
  }

  play(move: PlayerMove): void {
    const { saved } = this.state();
    if (!saved) return;
    this.act({ type: "moved", gameId: saved.id, move: { ...move, id: this.tab.newId() }, at: this.tab.now() });
  }

  /** Deals the next word, if this one is over. */
  dealNext(deal: "next" | "known" = "next"): void {
    const { saved, record } = this.state();
    if (saved && (record || isOver(saved))) this.act({ type: "asked-for", gameId: saved.id, deal });
  }

  startLessonAgain(): void {
    const { plan, saved } = this.state();
    if (saved && plan && isLesson(plan)) this.act({ type: "asked-for", gameId: saved.id, deal: "restart" });
  }

  dispatch(event: GameEvent): void {
    this.status.value = statusAfter(this.status.peek(), event);
    this.tab.savedGames.update((all) => gamesAfter(all, this.key, event));

    const { saved, record } = this.state();
    const result = saved && !record && recordOf(saved);
    if (result) this.tab.records?.update((known) => withRecords(known, [result]));

    const isNewBoard = event.type === "dealt" || event.type === "checked";
    if (isNewBoard && this.plan?.showsClue && saved?.view?.hasClue && !saved.view.clue) {
      this.play({ type: "hint", kind: "clue" });
    }
    this.tab.onEvent?.();
  }

  private act(event: GameEvent): void {
    this.dispatch(event);
    void this.outbox.send();
  }
}

/** A tab's controllers, one for each address. */
export class Controllers {
  private readonly byKey = new Map<string, Controller>();

  constructor(private readonly tab: Tab) {}

  for(key: string): Controller {
    const controller = this.byKey.get(key) ?? new Controller(key, this.tab);
    this.byKey.set(key, controller);
    return controller;
  }

  /** Takes up what an earlier visit or another tab has left to do. */
  sendAll(): void {
    for (const { key, outbox } of this.tab.savedGames.read()) if (outbox.length > 0) this.for(key);
    for (const { outbox } of this.byKey.values()) void outbox.send();
  }
}
