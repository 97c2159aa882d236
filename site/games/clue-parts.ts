// A clue as its picture, its words and its blanks.

/** A part of an emoji: joiners, skin tones and tags too. A digit counts only as a keycap, and © or ™ not at all. */
const EMOJI = /(?![©®™])[\p{ExtPict}\p{RI}]\u200d?|[\d#*]?\ufe0f?\u20e3|[\ufe0f\p{EMod}\u{e0020}-\u{e007f}]\u200d?/u
  .source;
const PICTURE = new RegExp(`^(?:(?:${EMOJI})\\s*)*`, "u");
const UNSPOKEN = new RegExp(`((?:${EMOJI})+|_{2,})`, "u");

export interface Piece {
  text: string;
  kind: "text" | "picture" | "blank";
}

/** Sets apart what must not be read out as it stands: an emoji, whose name may be the answer, and a blank. */
export function piecesOf(words: string): Piece[] {
  return words.split(UNSPOKEN).map((text, at) => {
    return { text, kind: at % 2 === 0 ? "text" : text.startsWith("_") ? "blank" : "picture" };
  });
}

/** Either part may be empty. */
export function partsOf(clue: string | null): { picture: string; words: string } {
  const words = clue?.replace(PICTURE, "") ?? "";
  return { picture: clue?.slice(0, clue.length - words.length).replace(/\s/g, "") ?? "", words };
}

/** In hundredths of its height. What follows a joiner is part of the same emoji, and a flag is two letters. */
export function widthOf(picture: string): number {
  return 100 * (picture.match(/\p{RI}.|\u20e3|\p{ExtPict}(?!\P{ExtPict}?\u200d)/gu)?.length ?? 1);
}
