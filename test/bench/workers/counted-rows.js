import worker, { RoomObject as Uncounted } from "./index.js";

export { ListObject } from "./index.js";

// The built Worker, with SQLite's own count of the rows that its rooms write. POST /rows answers it.
let rowsWritten = 0;

export class RoomObject extends Uncounted {
  constructor(ctx, env) {
    super(ctx, env);
    const { sql } = ctx.storage;
    const exec = sql.exec.bind(sql);
    sql.exec = (...query) => {
      const cursor = exec(...query);
      rowsWritten += cursor.rowsWritten;
      return cursor;
    };
  }

  sql({ sql }) {
    this.ctx.storage.sql.exec(sql);
  }

  /** Forgets all that it had in memory, as hibernating does. */
  sleep() {
    this.stored = new this.stored.constructor(this.ctx.storage);
  }
}

export default {
  async fetch(request, env) {
    const [, method] = /\/(rows|sql|sleep)$/.exec(request.url) ?? [];
    if (!method) return worker.fetch(request, env);
    const body = await request.json();
    if (method !== "rows") await env.ROOMS.getByName(body.code)[method](body);
    return Response.json(rowsWritten);
  },
};
