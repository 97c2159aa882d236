/** Emoji at the start, with their joiners, skin tones and tags. A digit counts only as a keycap, and © or ™ not at all. */
const PICTURE =
  /^(?:(?![©®™])[\p{ExtPict}\p{RI}]\s*|[\d#*]?\ufe0f?\u20e3\s*|[\u200d\ufe0f\p{EMod}\u{e0020}-\u{e007f}]\s*)*/u;

/** Either part may be empty. */
export function partsOf(clue: string | null): { picture: string; words: string } {
  const words = clue?.replace(PICTURE, "") ?? "";
  return { picture: clue?.slice(0, clue.length - words.length).replace(/\s/g, "") ?? "", words };
}

/** In hundredths of its height. What follows a joiner is part of the same emoji, and a flag is two letters. */
export function widthOf(picture: string): number {
  return 100 * (picture.match(/\p{RI}.|\u20e3|\p{ExtPict}(?!\P{ExtPict}?\u200d)/gu)?.length ?? 1);
}
