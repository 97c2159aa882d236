import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { HomeReply } from "../../core/contract/replies.ts";
import { api, asApiError, type Problem, untilAnswered } from "../platform/api.ts";
import { browserStore, forgetStored } from "../platform/storage.ts";
import { isObject } from "../platform/store.ts";
import { forgotten, myLists } from "../session/my-lists.ts";
import { accessKeyOf, type Keyring, merged, newSecret, openKeyring, sealKeyring } from "./keyring.ts";
import { findMyRoom, myRooms } from "./my-rooms.ts";
import { postAsStaff } from "./Passphrase.tsx";

// Keeps this browser's lists and classes in step with those behind her private link.

interface HomeLink {
  secret?: string;
  /** She has said that the link is somewhere safe. */
  isSaved?: boolean;
}

export const homeLink = browserStore<HomeLink>({
  name: "home",
  version: 1,
  open: (data) => (isObject(data) && typeof data.secret === "string" ? data : {}),
});

/** Why the server's copy is behind. */
export const syncTrouble = signal<Problem | undefined>(undefined);

/** Each further try needs yet another device to have saved in between. */
const MOST_TRIES = 4;

export function ownKeyring(): Keyring {
  return {
    version: 1,
    lists: myLists.read(),
    rooms: myRooms.read().map(({ hidesNames: _, ...room }) => room),
    forgotten: forgotten.read(),
  };
}

export async function fetchKeyring(secret: string): Promise<{ keyring: Keyring; revision: number }> {
  const { sealed, revision } = await api<HomeReply>("GET", "/home", undefined, await accessKeyOf(secret));
  return { keyring: await openKeyring(sealed, secret), revision };
}

async function createHome(secret: string): Promise<void> {
  await postAsStaff("/home", { key: await accessKeyOf(secret), sealed: await sealKeyring(ownKeyring(), secret) });
}

export async function makeHomeLink(): Promise<void> {
  const secret = newSecret();
  await createHome(secret);
  homeLink.update((link) => (link.secret ? link : { secret }));
}

/** What the server and this browser last agreed on. */
let agreed = "";

/** Merges both ways. */
export async function sync(): Promise<void> {
  const { secret } = homeLink.read();
  for (let tries = 1; secret; tries++) {
    try {
      const { keyring: theirs, revision } = await fetchKeyring(secret);
      // She may have left this computer meanwhile.
      if (homeLink.read().secret !== secret) return;
      const both = merged(ownKeyring(), theirs);
      const text = JSON.stringify(both);
      agreed = text;
      adopt(both);
      if (text === JSON.stringify(merged(theirs, theirs))) return;
      await api("PUT", "/home", { revision, sealed: await sealKeyring(both, secret) }, await accessKeyOf(secret));
      return;
    } catch (error) {
      const { reason } = asApiError(error).problem;
      if (reason === "home_not_found") return createHome(secret);
      if (reason !== "home_changed" || tries === MOST_TRIES) throw error;
    }
  }
}

function adopt(keyring: Keyring): void {
  if (JSON.stringify(keyring) === JSON.stringify(ownKeyring())) return;
  const rooms = keyring.rooms.map((room) => ({ ...room, hidesNames: findMyRoom(room.code)?.hidesNames }));
  batch(() => {
    myLists.update(() => keyring.lists);
    myRooms.update(() => rooms);
    forgotten.update(() => keyring.forgotten);
  });
}

/** For every screen of a teacher's: syncs when it opens, when she comes back to it, and when her keys change. */
export function useSync(): void {
  const own = ownKeyring();
  const [text, { secret }] = [JSON.stringify(merged(own, own)), homeLink.read()];
  const run = (): void =>
    void untilAnswered(sync, (problem) => {
      syncTrouble.value = problem;
    }).then(
      () => {
        syncTrouble.value = undefined;
      },
      (error) => {
        syncTrouble.value = asApiError(error).problem;
      },
    );
  useEffect(() => void (text === agreed || run()), [text]);
  useEffect(() => {
    const listening = new AbortController();
    if (text === agreed) run();
    addEventListener("visibilitychange", () => document.hidden || run(), listening);
    return () => listening.abort();
  }, [secret]);

  // Safari erases a site's storage after some weeks unused, unless this is granted.
  const hasKeys = own.lists.length + own.rooms.length > 0;
  useEffect(() => void (hasKeys && navigator.storage?.persist?.().catch(() => {})), [hasKeys]);
}

/** All that a teacher leaves behind: keys, the passphrase, and words that she was working on. */
const TRACES = ["home", "lists", "rooms", "forgotten", "staff-key", "drafts", "draft", "words", "practice"];

export function leaveComputer(): void {
  homeLink.replace({});
  for (const name of TRACES) forgetStored(name);
  // A reload also clears what is only in memory.
  location.replace("/teach");
  location.reload();
}
