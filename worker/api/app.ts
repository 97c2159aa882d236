import { Hono } from "hono";
import { cors } from "hono/cors";
import { methodNotAllowed } from "hono/method-not-allowed";
import { RegExpRouter } from "hono/router/reg-exp-router";
import { Refusal } from "../../core/base/refusal.ts";
import type { HealthReply } from "../../core/contract/replies.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { loadList } from "../store/store.ts";
import { secretsIn } from "../token/secrets.ts";
import type { AppEnv } from "./env.ts";
import { games } from "./games.ts";
import { homes } from "./homes.ts";
import { lists } from "./lists.ts";
import { openApiDocument } from "./openapi.ts";
import { describeProblem, problemFor, wrongMethod } from "./problems.ts";
import { reply } from "./reply.ts";
import { rooms } from "./rooms.ts";

/** The documented routes alone, since the Allow header is made from these. */
export const api = new Hono<AppEnv>()
  .basePath("/api/v1")
  .route("/games", games)
  .route("/lists", lists)
  .route("/rooms", rooms)
  .route("/home", homes)
  .get("/health", async (c) => {
    secretsIn(c.env);
    return reply<HealthReply>({ status: "ok", words: (await loadList(c.env, DEFAULT_LIST)).source });
  })
  .get("/problems/:code", (c) => describeProblem(c.req.param("code")))
  .get("/openapi.json", () => reply(openApiDocument()));

const refuseWrongMethod = methodNotAllowed({
  app: api,
  onMethodNotAllowed: (c, methods) => wrongMethod(c, ...methods.filter((method) => method !== "HEAD")),
});

// Named, because Hono would fall back to a slower router without a word if two routes did not suit this one.
export const app = new Hono<AppEnv>({ router: new RegExpRouter() });

app.options("/api/v1/*", cors({ allowMethods: ["GET", "POST", "PUT", "PATCH", "DELETE"], maxAge: 86_400 }));
// Or "preview" would be taken for a list's id.
app.on(["GET", "PUT", "PATCH", "DELETE"], "/api/v1/lists/:id", async (c, next) =>
  c.req.param("id") === "preview" ? wrongMethod(c, "POST") : next(),
);
app.route("/", api);

// The middleware runs only here, since Hono is quicker on a route that has one handler alone.
app.notFound(async (c) => {
  c.res = problemFor(new Refusal({ reason: "not_found" }), c);
  await refuseWrongMethod(c, async () => {});
  return c.res;
});
app.onError(problemFor);
