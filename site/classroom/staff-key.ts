import { api } from "../platform/api.ts";
import { browserStore } from "../platform/storage.ts";

const remembered = browserStore({
  name: "staff-key",
  version: 1,
  open: (data) => (typeof data === "string" ? data : ""),
});

/** Typed, and not yet accepted by the server. */
let typed: string | undefined;

export function tryPassphrase(passphrase: string): void {
  typed = passphrase;
}

/** Makes a list or a room, with the passphrase that some servers need. One that works is kept for next time. */
export async function postAsStaff<Reply>(path: "/lists" | "/rooms", body: object): Promise<Reply> {
  const passphrase = typed ?? remembered.read();
  typed = undefined;
  const reply = await api<Reply>("POST", path, body, encodeURIComponent(passphrase));
  if (passphrase !== remembered.read()) remembered.update(() => passphrase);
  return reply;
}
