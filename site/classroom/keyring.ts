import { base64url, CompactEncrypt, compactDecrypt } from "jose";
import { ApiError } from "../platform/api.ts";
import type { MyList, Noted } from "../session/my-lists.ts";
import type { MyRoom } from "./my-rooms.ts";

// A teacher's keys as one collection: how two copies merge, and how it is sealed for the server.

/** It is stored data. */
export interface Keyring {
  version: 1;
  lists: MyList[];
  rooms: MyRoom[];
  forgotten: ({ id: string } & Noted)[];
}

/** Of each thing, the later note stands, be it that she has forgotten it. The order of the two does not matter. */
export function merged(one: Keyring, other: Keyring): Keyring {
  const forgotten = latestOf([...one.forgotten, ...other.forgotten], ({ id }) => id);
  const stands = (id: string, { notedAt = 0 }: Noted): boolean =>
    !forgotten.some((mark) => mark.id === id && (mark.notedAt ?? 0) > notedAt);
  return {
    version: 1,
    lists: latestOf([...one.lists, ...other.lists], ({ id }) => id).filter((list) => stands(list.id, list)),
    rooms: latestOf([...one.rooms, ...other.rooms], ({ code }) => code).filter((room) => stands(room.code, room)),
    forgotten,
  };
}

/** Newest first. */
function latestOf<Item extends Noted>(items: Item[], idOf: (item: Item) => string): Item[] {
  const ordered = [...items].sort(
    (a, b) =>
      (b.notedAt ?? 0) - (a.notedAt ?? 0) || (idOf(a) + JSON.stringify(a) < idOf(b) + JSON.stringify(b) ? -1 : 1),
  );
  const seen = new Set<string>();
  return ordered.filter((item) => seen.size < seen.add(idOf(item)).size);
}

export function newSecret(): string {
  return base64url.encode(crypto.getRandomValues(new Uint8Array(24)));
}

/** The secret is long and random, so a plain hash of it makes a key. The server is given only the one for "access". */
async function derived(secret: string, purpose: "access" | "seal"): Promise<Uint8Array> {
  return new Uint8Array(
    await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`hangword/home/${purpose}/${secret}`)),
  );
}

export async function accessKeyOf(secret: string): Promise<string> {
  return base64url.encode(await derived(secret, "access"));
}

export async function sealKeyring(keyring: Keyring, secret: string): Promise<string> {
  const plain = new TextEncoder().encode(JSON.stringify(keyring));
  return new CompactEncrypt(plain)
    .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
    .encrypt(await derived(secret, "seal"));
}

export async function openKeyring(sealed: string, secret: string): Promise<Keyring> {
  const { plaintext } = await compactDecrypt(sealed, await derived(secret, "seal"));
  const keyring = JSON.parse(new TextDecoder().decode(plaintext));
  if (keyring.version !== 1) throw new ApiError({ reason: "room_too_new" }, "storage_unavailable", 400);
  return keyring;
}
