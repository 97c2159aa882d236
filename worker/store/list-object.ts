import { DurableObject } from "cloudflare:workers";
import { type Answer, answerOf, untilDone } from "../objects.ts";
import { ListKeeper, type ListState } from "./list-keeper.ts";

/** KV's places disagree for about a minute. Long after that, KV alone knows the list again, and the object is empty. */
const REMEMBERED_FOR = 3_600_000;

const KEY = "latest";

/** A stored format, though a short-lived one. */
interface Latest extends ListState {
  version: 1;
  id: string;
}

/** The one place that decides for a shared list, named by its id. Every method may be called twice. */
export class ListObject extends DurableObject<{ WORDS: KVNamespace }> {
  read(id: string): Promise<Answer<Uint8Array | null>> {
    return this.alone(id, (keeper) => keeper.read());
  }

  create(id: string, bytes: Uint8Array): Promise<Answer<void>> {
    return this.alone(id, (keeper) => keeper.create(bytes));
  }

  replace(id: string, bytes: Uint8Array, revision?: string): Promise<Answer<boolean>> {
    return this.alone(id, (keeper) => keeper.replace(bytes, revision));
  }

  delete(id: string, revision?: string): Promise<Answer<boolean>> {
    return this.alone(id, (keeper) => keeper.delete(revision));
  }

  override alarm(): Promise<void> {
    return this.ctx.blockConcurrencyWhile(() =>
      untilDone(this.ctx.storage, "Handing a list back to KV", async () => {
        const latest = this.ctx.storage.kv.get<Latest>(KEY);
        // A last look, in case it was taken down just as it was saved.
        if (latest) await this.keeperOf(latest.id).read();
        await this.ctx.storage.deleteAll();
      }),
    );
  }

  /** Waiting for KV would otherwise let the next call in. */
  private alone<Value>(id: string, work: (keeper: ListKeeper) => Promise<Value>): Promise<Answer<Value>> {
    return this.ctx.blockConcurrencyWhile(() => answerOf(() => work(this.keeperOf(id))));
  }

  private keeperOf(id: string): ListKeeper {
    const { storage } = this.ctx;
    return new ListKeeper(id, this.env.WORDS, {
      recall: () => storage.kv.get<Latest>(KEY),
      async keep(state, store) {
        // First, so that a spent quota stops the change before KV has it.
        await storage.setAlarm(Date.now() + REMEMBERED_FOR);
        await store();
        storage.kv.put<Latest>(KEY, { ...state, version: 1, id });
      },
    });
  }
}
