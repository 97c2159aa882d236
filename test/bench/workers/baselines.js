import { Hono } from "hono";
import { sign, verify } from "hono/jwt";

const SECRET = "a secret for the baseline, as long as a real one";

// What a guess is compared with: the least that a stateless game could do, and the least that Hono can.
export default new Hono()
  .post("/echo", async (c) => c.json(await c.req.json()))
  .post("/start", async (c) => c.json({ token: await sign({ word: "ZEPPELIN", guessed: ["A"] }, SECRET, "HS256") }))
  .post("/jwt", async (c) => {
    const { token, letter } = await c.req.json();
    const game = await verify(token, SECRET, "HS256");
    return c.json({ token: await sign({ ...game, guessed: [...game.guessed, letter] }, SECRET, "HS256") });
  });
