import { Hono } from "hono";
import { Refusal } from "../../core/base/refusal.ts";
import type { HomeReply } from "../../core/contract/replies.ts";
import { HomeRequest, NewHomeRequest } from "../../core/contract/requests.ts";
import { hashKey } from "../crypto.ts";
import type { HomeObject } from "../homes/home-object.ts";
import { type Answer, reach, valueIn } from "../objects.ts";
import type { AppEnv, Env } from "./env.ts";
import { requireKey, requireMaker, requireSharing, requireWriteAllowance } from "./guards.ts";
import { reply } from "./reply.ts";
import { jsonBody } from "./request.ts";

// A teacher's keys, kept for her other devices. They are encrypted before they come here.

async function askHome(
  env: Env,
  key: string,
  call: (home: DurableObjectStub<HomeObject>) => Promise<Answer<HomeReply>>,
): Promise<HomeReply> {
  const { HOMES } = env;
  if (!HOMES) throw new Refusal({ reason: "no_homes" });
  const name = await hashKey(key);
  return valueIn(
    await reach(
      () => call(HOMES.getByName(name)),
      (cause) => new Refusal({ reason: "write_failed", cause }),
    ),
  );
}

export const homes = new Hono<AppEnv>();

homes
  .post("/", async (c) => {
    requireSharing(c);
    await requireMaker(c);
    const { key, sealed } = await jsonBody(c, NewHomeRequest);
    return reply(await askHome(c.env, key, (home) => home.save({ revision: 0, sealed })), 201);
  })
  .get(async (c) => reply(await askHome(c.env, requireKey(c, "no_home_key"), (home) => home.read())))
  .put(async (c) => {
    await requireWriteAllowance(c);
    const changed = await jsonBody(c, HomeRequest);
    return reply(await askHome(c.env, requireKey(c, "no_home_key"), (home) => home.save(changed)));
  });
