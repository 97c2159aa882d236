import worker from "./index.js";

export { RoomObject } from "./index.js";

// Runs the built Worker on a KV held in memory. Local KV is simulated in the same process, and would count as CPU.
export default {
  fetch(request, env) {
    if (request.url.endsWith("/ping")) return request.arrayBuffer().then(() => new Response("{}"));
    const valueFor = (key) => (key === "list:english" ? env.ENGLISH : env.LIST);
    const WORDS = { get: async (key) => valueFor(key)?.slice(0) ?? null, put: async () => {} };
    return worker.fetch(request, { TOKEN_SECRET: env.TOKEN_SECRET, ROOMS: env.ROOMS, WORDS });
  },
};
