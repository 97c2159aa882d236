import type { UnreadableKind } from "../../base/faults.ts";
import { Refusal } from "../../base/refusal.ts";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: file signatures are raw bytes
const SIGNATURES: [start: RegExp, kind: UnreadableKind][] = [
  [/^%PDF-/, "pdf"],
  [/^PK\x03\x04.*word\//s, "word"],
  [/^PK\x03\x04.*xl\//s, "excel"],
  [/^PK\x03\x04.*opendocument/s, "open_document"],
  [/^PK[\x03\x05]/, "zip"],
  [/^\xd0\xcf\x11\xe0/, "old_office"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|\0\0\0.ftyp|BM..\0\0)/s, "picture"],
  [/^\x1f\x8b/, "gzip"],
  [/^(?:\xff\xfe\0\0|\0\0\xfe\xff)/, "utf32"],
];
const BINARY = /[\0-\x08\x0e-\x19]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: file signatures are raw bytes

const MARKUP: [start: RegExp, kind: UnreadableKind][] = [
  [/^[\w.[\]<>$ ]{1,60}=\s*[[{(]\s*["']/, "code"],
  [/^\{\\rtf/, "rtf"],
  [/^<(?:!doctype html|html|head|body|table)\b/i, "html"],
  [
    /^(?:<\?xml|<!--|<[\w:]+[^<>]*>\s*<[\w:]+[^<>]*>[^<>]*(?:<[^/]|<\/[\w:]+>\s*<[^/]|<\/[\w:]+>\s*<\/(?![biu]>|div|span)))/,
    "xml",
  ],
];

export function unreadable(kind: UnreadableKind): Refusal {
  return new Refusal({ reason: "unreadable_file", kind });
}

/** Refuses, by name, the kinds of file that people mistake for a word list. */
export function refuseForeignBytes(bytes: Uint8Array): void {
  // A zip file is known by the names inside it, and the rest by their first bytes.
  const start = String.fromCharCode(...bytes.subarray(0, bytes[2] === 3 ? 4096 : 16));
  for (const [signature, kind] of SIGNATURES) if (signature.test(start)) throw unreadable(kind);
}

export function refuseForeignText(text: string): void {
  const start = text.slice(0, 1000).trimStart();
  for (const [pattern, kind] of MARKUP) if (pattern.test(start)) throw unreadable(kind);
  const controls = start.match(BINARY)?.length ?? 0;
  if (controls > 3 && controls * 20 > start.length) throw unreadable("binary");
}
