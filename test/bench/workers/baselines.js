import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import { sign, verify } from "hono/jwt";

const SECRET = "a secret for the baseline, as long as a real one";

/** What a move in a room is compared with: an object that only writes one row. */
export class RoomObject extends DurableObject {
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, json TEXT)");
  }

  write(id, move) {
    this.ctx.storage.sql.exec("INSERT OR REPLACE INTO rows VALUES (?, ?)", id, JSON.stringify(move));
    return { seq: move.seq + 1 };
  }
}

// What a guess is compared with: the least that a stateless game could do, and the least that Hono can.
export default new Hono()
  .post("/echo", async (c) => c.json(await c.req.json()))
  .post("/row/:id", async (c) => {
    return c.json(await c.env.ROOMS.getByName("one").write(Number(c.req.param("id")), await c.req.json()));
  })
  .post("/start", async (c) => c.json({ token: await sign({ word: "ZEPPELIN", guessed: ["A"] }, SECRET, "HS256") }))
  .post("/jwt", async (c) => {
    const { token, letter } = await c.req.json();
    const game = await verify(token, SECRET, "HS256");
    return c.json({ token: await sign({ ...game, guessed: [...game.guessed, letter] }, SECRET, "HS256") });
  });
