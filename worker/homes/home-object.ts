import { DurableObject } from "cloudflare:workers";
import { HOME_LIMITS } from "../../core/base/limits.ts";
import { Refusal } from "../../core/base/refusal.ts";
import { DAY } from "../../core/base/time.ts";
import type { HomeReply } from "../../core/contract/replies.ts";
import { type Answer, answerOf, safeAlarmAfter, untilDone } from "../objects.ts";

const KEY = "home";
/** Reading a home keeps it too, but writes a new alarm only this often. */
const RENEWED_AFTER = 30 * DAY;

/** A stored format. */
interface Stored extends HomeReply {
  version: 1;
}

/** One teacher's keys, as her browsers have encrypted them. It is named by the hash of its own key. */
export class HomeObject extends DurableObject {
  read(): Promise<Answer<HomeReply>> {
    return answerOf(async () => {
      const { revision, sealed } = this.stored();
      const due = Date.now() + HOME_LIMITS.days * DAY;
      if (((await this.ctx.storage.getAlarm()) ?? 0) < due - RENEWED_AFTER) await this.keep();
      return { revision, sealed };
    });
  }

  /** Revision 0 makes it. The same save twice is no conflict. */
  save({ revision, sealed }: HomeReply): Promise<Answer<HomeReply>> {
    return answerOf(async () => {
      const before = revision === 0 ? this.ctx.storage.kv.get<Stored>(KEY) : this.stored();
      if (before?.sealed === sealed) return { revision: before.revision, sealed };
      if ((before?.revision ?? 0) !== revision) throw new Refusal({ reason: "home_changed" });
      await this.keep();
      this.ctx.storage.kv.put<Stored>(KEY, { version: 1, revision: revision + 1, sealed });
      return { revision: revision + 1, sealed };
    });
  }

  override alarm(): Promise<void> {
    return untilDone(this.ctx.storage, "Erasing an unused home", () => this.ctx.storage.deleteAll());
  }

  private stored(): Stored {
    const stored = this.ctx.storage.kv.get<Stored>(KEY);
    if (!stored) throw new Refusal({ reason: "home_not_found" });
    return stored;
  }

  private keep(): Promise<void> {
    return this.ctx.storage.setAlarm(safeAlarmAfter(Date.now() + HOME_LIMITS.days * DAY));
  }
}
