import worker from "./index.js";

export { RoomObject } from "./index.js";

const realNow = Date.now;
let ahead = 0;
Date.now = () => realNow() + ahead;

// Runs the built Worker on a KV and a clock that the test controls.
export default {
  fetch(request, { TOKEN_SECRET, KV }) {
    ahead = Number(request.headers.get("Clock-Ahead"));
    const ask = (method, key, body) => KV.fetch(`http://127.0.0.1/${key}`, { method, body });
    const WORDS = {
      get: (key) => ask("GET", key).then((response) => (response.ok ? response.arrayBuffer() : null)),
      put: (key, value) => ask("PUT", key, value),
      delete: (key) => ask("DELETE", key),
    };
    return worker.fetch(request, { TOKEN_SECRET, WORDS });
  },
};
