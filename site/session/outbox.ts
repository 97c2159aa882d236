import { delayAfter } from "../../core/base/time.ts";
import type { GameEvent } from "./reducer.ts";
import { type Dependencies, perform } from "./requests.ts";
import { nextStep, type State } from "./steps.ts";

const PATIENCE_FOR_A_CHECK = 2000;

export interface OutboxDependencies extends Dependencies {
  pause(milliseconds: number): Promise<void>;
  /** Runs `work` while no other tab runs any under that name. */
  withLock(name: string, work: () => Promise<void>): Promise<void>;
}

interface Owner {
  key: string;
  state(): State;
  dispatch(event: GameEvent): void;
}

/** Takes a game's steps one at a time, each on the newest cursor, until each has an answer. */
export class Outbox {
  private isSending = false;
  private endPause?: () => void;

  constructor(
    private readonly owner: Owner,
    private readonly dependencies: OutboxDependencies,
  ) {}

  async send(): Promise<void> {
    this.endPause?.();
    if (this.isSending) return;
    this.isSending = true;
    try {
      while (nextStep(this.owner.state())) {
        await this.dependencies.withLock(this.owner.key, () => this.takeStep());
        const tries = this.triesOfNextStep();
        if (tries > 0) await this.pause(delayAfter(tries));
      }
    } finally {
      this.isSending = false;
    }
  }

  private async takeStep(): Promise<void> {
    // Asked again, since the tab that held the lock may have taken it.
    const step = nextStep(this.owner.state());
    if (!step) return;
    const answer = perform(step, this.triesOfNextStep(), this.dependencies);
    if (step.type === "check" && step.saved.view) await this.awaitCheck(answer, step.saved.cursor);
    else this.owner.dispatch(await answer);
  }

  /** A slow check must hold up neither the saved board nor a move. Its answer still counts when it comes. */
  private async awaitCheck(answer: Promise<GameEvent>, cursor: string): Promise<void> {
    const promptAnswer = await Promise.race([answer, this.pause(PATIENCE_FOR_A_CHECK)]);
    this.owner.dispatch(promptAnswer ?? { type: "checked", cursor });
    if (promptAnswer) return;
    void answer.then((event) => {
      this.owner.dispatch(event);
      return this.send();
    });
  }

  private triesOfNextStep(): number {
    const state = this.owner.state();
    const { trouble } = state.status;
    return trouble && trouble.stepId === nextStep(state)?.id ? trouble.tries : 0;
  }

  /** Ends early when the player does something. */
  private pause(milliseconds: number): Promise<undefined> {
    return new Promise((resolve) => {
      const end = (): void => resolve(undefined);
      this.endPause = end;
      void this.dependencies.pause(milliseconds).then(end);
    });
  }
}
