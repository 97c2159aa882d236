import worker, { ListObject as RealListObject } from "./index.js";

export { RoomObject } from "./index.js";

// Runs the built Worker on a KV held in memory. Local KV is simulated in the same process, and would count as CPU.

function kvIn(env) {
  const valueFor = (key) => (key === "list:english" ? env.ENGLISH : env.LIST);
  const get = async (key) => (key.startsWith("deleted:") ? null : (valueFor(key)?.slice(0) ?? null));
  return { get, getWithMetadata: async (key) => ({ value: await get(key) }), put: async () => {} };
}

export class ListObject extends RealListObject {
  constructor(state, env) {
    super(state, { WORDS: kvIn(env) });
  }
}

export default {
  fetch(request, env) {
    if (request.url.endsWith("/ping")) return request.arrayBuffer().then(() => new Response("{}"));
    const { TOKEN_SECRET, ROOMS, LISTS } = env;
    return worker.fetch(request, { TOKEN_SECRET, ROOMS, LISTS, WORDS: kvIn(env) });
  },
};
