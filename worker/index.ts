import { app } from "./api/app.ts";
import type { Env } from "./api/env.ts";
import { warmUp } from "./api/warm-up.ts";

export { HomeObject } from "./homes/home-object.ts";
export { RoomObject } from "./rooms/room-object.ts";
export { ListObject } from "./store/list-object.ts";

warmUp();

/** The page's files are the same on every server, so it learns from any reply that there are no rooms to offer. */
async function fetchWithoutRooms(request: Request, env: Env): Promise<Response> {
  const response = await app.fetch(request, env);
  if (!response.webSocket) response.headers.set("Hangword-Rooms", "off");
  return response;
}

export default {
  fetch: (request, env) => (env.ROOMS ? app.fetch(request, env) : fetchWithoutRooms(request, env)),
} satisfies ExportedHandler<Env>;
