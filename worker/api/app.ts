import { Hono } from "hono";
import { cors } from "hono/cors";
import { RegExpRouter } from "hono/router/reg-exp-router";
import { Refusal } from "../../core/base/refusal.ts";
import type { HealthReply } from "../../core/contract/replies.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { loadList } from "../store/store.ts";
import { secretsIn } from "../token/secrets.ts";
import type { AppEnv } from "./env.ts";
import { games } from "./games.ts";
import { lists } from "./lists.ts";
import { openApiDocument } from "./openapi.ts";
import { describeProblem, problemFor, wrongMethod } from "./problems.ts";
import { reply } from "./reply.ts";
import { rooms } from "./rooms.ts";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

// Named, because Hono would fall back to a slower router without a word if two routes did not suit this one.
export const app = new Hono<AppEnv>({ router: new RegExpRouter() }).basePath("/api/v1");

app.options("*", cors({ allowMethods: METHODS, maxAge: 86_400 }));

app.route("/games", games);
app.route("/lists", lists);
app.route("/rooms", rooms);

app.get("/health", async (c) => {
  secretsIn(c.env);
  const { source } = await loadList(c.env, DEFAULT_LIST);
  return reply<HealthReply>({ status: "ok", words: source });
});

app.get("/problems/:code", (c) => describeProblem(c.req.param("code")));
app.get("/openapi.json", () => reply(openApiDocument()));

// Wrong methods are found here, since Hono is quicker on a route that has one handler alone.
app.notFound((c) => {
  const allowed = methodsFor(c.req.path);
  return allowed.length > 0 ? wrongMethod(allowed, c) : problemFor(new Refusal({ reason: "not_found" }), c);
});
app.onError(problemFor);

/** A route that spells a path out wins over a pattern that also fits it. */
function methodsFor(path: string): string[] {
  const spelledOut = METHODS.filter((method) =>
    app.routes.some((route) => route.method === method && route.path === path),
  );
  if (spelledOut.length > 0) return spelledOut;
  return METHODS.filter((method) => app.router.match(method, path)[0].length > 0);
}
