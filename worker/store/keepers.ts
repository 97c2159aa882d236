import type { StorageCause } from "../../core/base/reasons.ts";
import { Refusal } from "../../core/base/refusal.ts";
import type { Env } from "../api/env.ts";
import { type Answer, reach, valueIn } from "../objects.ts";
import { ListKeeper } from "./list-keeper.ts";
import type { ListObject } from "./list-object.ts";

export type Keeper = Pick<ListKeeper, "read" | "create" | "replace" | "delete">;

/** A request that is cut off never says that it is done, so its claim must end by itself. */
const LONGEST_SAVE = 10_000;

const savesUnderWay = new Map<string, number>();

export function keeperOf({ LISTS, WORDS }: Env, id: string): Keeper {
  return LISTS ? inObject(LISTS, id) : inThisIsolate(WORDS, id);
}

function inObject(lists: DurableObjectNamespace<ListObject>, id: string): Keeper {
  async function ask<Value>(
    reason: "read_failed" | "write_failed",
    call: (object: DurableObjectStub<ListObject>) => Promise<Answer<Value>>,
  ): Promise<Value> {
    const refusalFor = (cause: StorageCause): Refusal => new Refusal({ reason, cause });
    return valueIn(await reach(() => call(lists.getByName(id)), refusalFor));
  }
  return {
    read: () => ask<Uint8Array | null>("read_failed", (object) => object.read(id)),
    create: (bytes) => ask("write_failed", (object) => object.create(id, bytes)),
    replace: (bytes, revision) => ask<boolean>("write_failed", (object) => object.replace(id, bytes, revision)),
    delete: (revision) => ask<boolean>("write_failed", (object) => object.delete(id, revision)),
  };
}

/** Without the binding there is only KV to go by. Of two saves that meet in this isolate, the later is refused. */
function inThisIsolate(kv: KVNamespace, id: string): Keeper {
  const keeper = new ListKeeper(id, kv, { recall: () => undefined, keep: (_, store) => store() });
  return {
    read: () => keeper.read(),
    create: (bytes) => keeper.create(bytes),
    delete: (revision) => keeper.delete(revision),
    async replace(bytes, revision) {
      if (revision === undefined) return keeper.replace(bytes);
      if (Date.now() - (savesUnderWay.get(id) ?? 0) < LONGEST_SAVE) return false;
      savesUnderWay.set(id, Date.now());
      return keeper.replace(bytes, revision).finally(() => savesUnderWay.delete(id));
    },
  };
}
