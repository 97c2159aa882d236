import type { GameEvent } from "./events.ts";
import { type Means, take } from "./requests.ts";
import { nextStep, type State } from "./steps.ts";

const RETRY_DELAYS = [500, 1000, 2000, 4000];
const LONGEST_RETRY_DELAY = 8000;

export interface OutboxMeans extends Means {
  pause(milliseconds: number): Promise<void>;
  /** Runs `work` while no other tab runs any under that name. */
  withLock(name: string, work: () => Promise<void>): Promise<void>;
}

interface Game {
  key: string;
  state(): State;
  dispatch(event: GameEvent): void;
}

/** Takes a game's steps one at a time, each on the newest token, until each has an answer. */
export class Outbox {
  private isSending = false;
  private endPause?: () => void;

  constructor(
    private readonly game: Game,
    private readonly means: OutboxMeans,
  ) {}

  async send(): Promise<void> {
    this.endPause?.();
    if (this.isSending) return;
    this.isSending = true;
    try {
      while (nextStep(this.game.state())) {
        await this.means.withLock(this.game.key, () => this.takeStep());
        const tries = this.triesOfNextStep();
        if (tries > 0) await this.pause(RETRY_DELAYS[tries - 1] ?? LONGEST_RETRY_DELAY);
      }
    } finally {
      this.isSending = false;
    }
  }

  private async takeStep(): Promise<void> {
    // Asked again, since the tab that held the lock may have taken it.
    const step = nextStep(this.game.state());
    if (step) this.game.dispatch(await take(step, this.triesOfNextStep(), this.means));
  }

  private triesOfNextStep(): number {
    const state = this.game.state();
    const { trouble } = state.status;
    return trouble && trouble.stepId === nextStep(state)?.id ? trouble.tries : 0;
  }

  private pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.endPause = resolve;
      void this.means.pause(milliseconds).then(resolve);
    });
  }
}
