import { Hono } from "hono";
import { cors } from "hono/cors";
import { Refusal } from "../../core/contract/refusal.ts";
import type { HealthReply } from "../../core/contract/replies.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { loadList } from "../store/store.ts";
import { secretsIn } from "../token/secrets.ts";
import type { AppEnv } from "./env.ts";
import { games } from "./games.ts";
import { lists } from "./lists.ts";
import { openApiDocument } from "./openapi.ts";
import { onlyAllow, problemFor } from "./problems.ts";
import { reply } from "./reply.ts";

export const app = new Hono<AppEnv>().basePath("/api/v1");

app.options("*", cors({ allowMethods: ["GET", "POST", "PUT", "DELETE"], maxAge: 86_400 }));

app.route("/games", games);
app.route("/lists", lists);

app
  .get("/health", async (c) => {
    secretsIn(c.env);
    const { source } = await loadList(c.env.WORDS, DEFAULT_LIST);
    return reply<HealthReply>({ status: "ok", words: source });
  })
  .all(onlyAllow("GET"));

app.get("/openapi.json", () => reply(openApiDocument())).all(onlyAllow("GET"));

app.notFound((c) => problemFor(new Refusal({ reason: "not_found" }), c));
app.onError(problemFor);
