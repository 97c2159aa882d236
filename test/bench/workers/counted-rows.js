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
}

export default {
  fetch: (request, env) =>
    request.url.endsWith("/rows") ? request.text().then(() => Response.json(rowsWritten)) : worker.fetch(request, env),
};
