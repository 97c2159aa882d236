import { Refusal } from "../../base/refusal.ts";
import { excerpt } from "../../base/text.ts";
import type { Doubt } from "../report/doubts.ts";
import { decodeAs, guessCodePage } from "./code-pages.ts";
import { refuseForeignBytes } from "./foreign.ts";

export interface Decoded {
  text: string;
  encoding: string;
  doubt?: Doubt;
}

const SAMPLE_BYTES = 64 * 1024;

/** The first stage: bytes to text. */
export function decode(bytes: Uint8Array, statedEncoding?: string): Decoded {
  refuseForeignBytes(bytes);
  const known = statedEncoding ?? utf16Order(bytes) ?? (isUtf8(bytes) ? "UTF-8" : undefined);
  const { encoding, doubt } = known ? { encoding: known, doubt: undefined } : guessCodePage(bytes);
  const text = decodeAs(encoding, bytes);
  if (text === undefined) throw new Refusal({ reason: "unknown_encoding", encoding: excerpt(encoding) });
  return { text, encoding, doubt };
}

/** Without a byte-order mark, UTF-16 shows in its high bytes: tiny for alphabets, and zero in every line end. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "UTF-16LE";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "UTF-16BE";
  const units = Math.min(bytes.length, 2048) >> 1;
  const evidence = (highAt: number): number => {
    let tiny = 0;
    let lineEnds = 0;
    let strayLineEnds = 0;
    for (let unit = 0; unit < units; unit++) {
      const high = bytes[2 * unit + highAt] ?? 0;
      const low = bytes[2 * unit + 1 - highAt];
      if (high < 8) tiny++;
      if (high === 0 && low === 0x0a) lineEnds++;
      else if (high === 0x0a || low === 0x0a) strayLineEnds++;
    }
    return tiny * 2 > units || lineEnds > strayLineEnds + 1 ? tiny : 0;
  };
  const [little, big] = [evidence(1), evidence(0)];
  if (little === big) return undefined;
  return little > big ? "UTF-16LE" : "UTF-16BE";
}

/** True also with a few damaged bytes: skipping their lines is better than garbling all the others. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
    return true;
  } catch {
    const text = new TextDecoder().decode(bytes);
    const firstDamage = text.indexOf("\ufffd");
    const sample = text.slice(Math.max(0, firstDamage - SAMPLE_BYTES), firstDamage + SAMPLE_BYTES);
    const damaged = sample.split("\ufffd").length - 1;
    return (sample.match(/[\u0080-\ufffc]/g)?.length ?? 0) >= damaged;
  }
}
