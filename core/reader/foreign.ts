import { Refusal } from "../contract/refusal.ts";

const AS_TEXT = "Save it as plain text or CSV.";
const RETYPE = "Type or paste the words as plain text.";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: file signatures are raw bytes
const SIGNATURES: [start: RegExp, what: string, advice: string][] = [
  [/^%PDF-/, "a PDF", "Copy its words and save them as plain text."],
  [/^PK\x03\x04.*word\//s, "a Word document", AS_TEXT],
  [/^PK\x03\x04.*xl\//s, "an Excel workbook", "Save it as CSV."],
  [/^PK\x03\x04.*opendocument/s, "an OpenDocument file", AS_TEXT],
  [/^PK[\x03\x05]/, "a zip archive, such as a Word, Excel or Anki file", AS_TEXT],
  [/^\xd0\xcf\x11\xe0/, "an old or password-protected Word or Excel file", AS_TEXT],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|\0\0\0.ftyp|BM..\0\0)/s, "a picture", RETYPE],
  [/^\x1f\x8b/, "a compressed file", "Unpack it and use the plain text inside."],
  [/^(?:\xff\xfe\0\0|\0\0\xfe\xff)/, "UTF-32 text", "Save it as UTF-8."],
];
const BINARY = /[\0-\x08\x0e-\x19]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: file signatures are raw bytes

const MARKUP: [start: RegExp, what: string][] = [
  [/^\s*[\w.[\]<>$ ]{1,60}=\s*[[{(]\s*["']/, "program code"],
  [/^\s*\{\\rtf/, "a rich text (RTF) document"],
  [/^\s*<(?:!doctype html|html|head|body|table)\b/i, "a web page (HTML)"],
  [
    /^\s*(?:<\?xml|<!--|<[\w:]+[^<>]*>\s*<[\w:]+[^<>]*>[^<>]*(?:<[^/]|<\/[\w:]+>\s*<[^/]|<\/[\w:]+>\s*<\/(?![biu]>|div|span)))/,
    "an XML file",
  ],
];

export function unreadable(what: string, advice: string): Refusal {
  return new Refusal("unreadable_file", `This looks like ${what}, which cannot be read as a word list. ${advice}`);
}

/** Refuses, by name, the kinds of file that people mistake for a word list. */
export function refuseForeignBytes(bytes: Uint8Array): void {
  // A zip file is known by the names inside it, and the rest by their first bytes.
  const start = String.fromCharCode(...bytes.subarray(0, bytes[2] === 3 ? 4096 : 16));
  for (const [signature, what, advice] of SIGNATURES) if (signature.test(start)) throw unreadable(what, advice);
}

export function refuseForeignText(text: string): void {
  const start = text.slice(0, 1000);
  for (const [pattern, what] of MARKUP) if (pattern.test(start)) throw unreadable(what, AS_TEXT);
  const controls = start.match(BINARY)?.length ?? 0;
  if (controls > 3 && controls * 20 > start.length) throw unreadable("binary data", AS_TEXT);
}
