import createClient from "openapi-fetch";
import type { paths } from "./generated/api.d.ts";

/** What a programmer would write against the generated types. It is both compiled and run. */
export async function useTheApi(baseUrl: string) {
  const api = createClient<paths>({ baseUrl });
  const words = [{ word: "añejo", clue: 'Old, "aged"' }, "niño"];

  const { data: created } = await api.POST("/lists", { body: { title: "Week 3", language: "es", words } });
  const params = { path: { id: created?.list.id ?? "" } };
  const owned = { params, headers: { Authorization: `Bearer ${created?.ownerKey}` } };
  const { data: exported } = await api.GET("/lists/{id}/words", owned);
  const { data: previewed } = await api.POST("/lists/preview", {
    body: "otter: it swims\nheron: it wades\n",
    headers: { "Content-Type": "application/octet-stream" },
  });
  await api.PUT("/lists/{id}", { ...owned, body: { words: ["loot"] } });

  const { data: started } = await api.POST("/games", { body: { list: params.path.id } });
  const { data: guessed } = await api.POST("/games/guess", { body: { token: started?.token ?? "", letter: "o" } });
  const { data: opened } = await api.POST("/rooms", { body: { list: params.path.id, ownerKey: created?.ownerKey } });

  // @ts-expect-error The types must know the fields of a list.
  const { error } = await api.POST("/lists", { body: { words: [12] } });
  return {
    exported,
    previewed: previewed?.words,
    mask: guessed?.game.mask,
    size: opened?.room.size,
    type: error?.type,
  };
}
