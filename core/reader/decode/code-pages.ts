import { excerpt } from "../../base/text.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { countLetters, likeness } from "../../languages/likeness.ts";
import type { Doubt } from "../report/doubts.ts";
import { unreadable } from "./foreign.ts";

/*
 * Which old code page a file is in. Each is tried, and the one whose letters look most like some language wins.
 * All scores are natural logarithms of chances. The usual detectors need running prose, which a word list is not.
 */

const WESTERN = "Windows-1252";
/** Most old files are Western, so another page must fit 20 times better. */
const WESTERN_LEAD = 3;
const OTHER_PAGES = `Windows-1250 Windows-1251 Windows-1253 Windows-1254 Windows-1255 Windows-1256 Windows-1257
  Windows-874 ISO-8859-2 KOI8-R Macintosh Shift_JIS EUC-KR GBK Big5`.split(/\s+/);
/** A Western reading is sure when no other comes within this. */
const SURE_LEAD = 2;
const SAMPLE_BYTES = 2048;

/** What no writer types: a symbol or a capital inside a word, two scripts in one, or a byte that the page lacks. */
const ODDITY =
  /\p{L}[^\p{L}\p{M}\0-\x7f\s‘’´·–—…\u3000-\u303f\uff00-\uff65]\p{L}|\p{Ll}\p{Lu}|[a-zA-Z][\u0370-\u0e7f\u3400-\ud7ff]|[\u3400-\ud7ff][a-z]|[\ue000-\uf8ff\ufffd\x80-\x9f\uff66-\uff9f]/gu;
const ODDITY_CHANCE = -12;
/** A character that is no letter must cost something, or a page could win by having fewer letters. */
const SYMBOL = /[^\p{L}\p{M}\0-\x7f]/gu;
const SYMBOL_CHANCE = -7;
const TYPED_SYMBOL = /[‘’“”„«»–—…¡¿€°\u00a0\u3000-\u303f\uff00-\uff65]/g;
const MARK = /\p{M}/gu;
const MARK_CHANCE = -5;
/** Lists in capitals exist, but one page's capitals are often another's small letters. */
const CAPITAL = /(?![A-Z])\p{Lu}/gu;
const CAPITAL_CHANCE = -0.6;
const HAN = /\p{sc=Han}/gu;
const HAN_IN_KOREAN_CHANCE = -5;
/** These take two bytes each, and there are some 100 kana, 1,000 usual Korean syllables and 3,000 usual hanzi. */
const WIDE_LETTERS: [letters: RegExp, chance: number][] = [
  [/[\u3040-\u30ff]/g, -4.6],
  [/\p{sc=Hangul}/gu, -7],
  [HAN, -8],
];

interface Trial {
  encoding: string;
  words: string[];
  score: number;
}

export function guessCodePage(bytes: Uint8Array): { encoding: string; doubt?: Doubt } {
  const sample = sampleOf(bytes);
  const trials = [WESTERN, ...OTHER_PAGES].flatMap((encoding) => trialOf(encoding, sample) ?? []);
  const [best, ...others] = trials.sort((a, b) => b.score - a.score);
  if (!best) throw unreadable("old_encoding");
  const rival = others.find(({ words }) => words.join() !== best.words.join());
  const isSure = best.encoding === WESTERN && (!rival || best.score - rival.score >= SURE_LEAD);
  if (isSure || !rival) return { encoding: best.encoding };

  const differing = best.words.findIndex((word, at) => word !== rival.words[at]);
  const [example = "", other = ""] = [best, rival].map(({ words }) => excerpt(words[Math.max(0, differing)] ?? ""));
  return {
    encoding: best.encoding,
    doubt: { code: "encoding", example, other, options: { encoding: rival.encoding } },
  };
}

/** Undefined for an encoding that this runtime does not know. */
export function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(encoding);
    // Node 20 takes Windows-1252 for Latin-1, and loses œ, unless it is asked to stream.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** The first words that have a byte beyond ASCII. The others read the same in every page. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  let start = 0;
  let isWanted = false;
  for (let at = 0; at <= bytes.length && sample.length < SAMPLE_BYTES; at++) {
    const byte = bytes[at] ?? 0;
    isWanted ||= byte >= 0x80;
    // Below "@", a byte is never half of a wide letter.
    if (byte >= 0x40) continue;
    if (isWanted) sample.push(...bytes.subarray(start, Math.min(at, start + SAMPLE_BYTES)), 0x20);
    [start, isWanted] = [at + 1, false];
  }
  return Uint8Array.from(sample);
}

function trialOf(encoding: string, sample: Uint8Array): Trial | undefined {
  const text = decodeAs(encoding, sample);
  if (text === undefined) return undefined;
  const countOf = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const narrow = countLetters([WIDE_LETTERS.reduce((rest, [letters]) => rest.replace(letters, ""), text)]);
  const score =
    Math.max(...Array.from(LANGUAGES.values(), (language) => likeness(narrow, language) + (language.lead ?? 0))) +
    WIDE_LETTERS.reduce((sum, [letters, chance]) => sum + countOf(letters) * chance, 0) +
    countOf(ODDITY) * ODDITY_CHANCE +
    (countOf(SYMBOL) - countOf(TYPED_SYMBOL) / 2) * SYMBOL_CHANCE +
    countOf(MARK) * MARK_CHANCE +
    countOf(CAPITAL) * CAPITAL_CHANCE +
    (encoding === "EUC-KR" ? countOf(HAN) * HAN_IN_KOREAN_CHANCE : 0) +
    (encoding === WESTERN ? WESTERN_LEAD : 0);
  return { encoding, words: text.split(" "), score };
}
