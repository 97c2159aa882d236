import worker, { ListObject as RealListObject } from "./index.js";

export { RoomObject } from "./index.js";

const realNow = Date.now;
let ahead = 0;
Date.now = () => realNow() + ahead;

function kvOver(KV) {
  const ask = (method, key, body) => KV.fetch(`http://127.0.0.1/${key}`, { method, body });
  const get = (key, type = "text") => ask("GET", key).then((response) => (response.ok ? response[type]() : null));
  return {
    get,
    getWithMetadata: async (key, type) => ({ value: await get(key, type), metadata: null }),
    put: (key, value) => ask("PUT", key, value),
    delete: (key) => ask("DELETE", key),
  };
}

export class ListObject extends RealListObject {
  constructor(state, { KV }) {
    super(state, { WORDS: kvOver(KV) });
  }
}

// Runs the built Worker on a KV and a clock that the test controls.
export default {
  fetch(request, { KV, ...env }) {
    ahead = Number(request.headers.get("Clock-Ahead"));
    return worker.fetch(request, { ...env, WORDS: kvOver(KV) });
  },
};
