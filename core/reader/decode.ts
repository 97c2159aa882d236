import { Refusal } from "../contract/refusal.ts";
import { excerpt } from "../words/text.ts";
import { refuseForeignBytes, refuseForeignText, unreadable } from "./foreign.ts";

export interface Decoded {
  text: string;
  encoding: string;
}

const SAMPLE_BYTES = 64 * 1024;
/** What Cyrillic, Greek, Polish, Czech, Turkish or an old Mac's text turn into when read as Western European. */
const WRONG_CODE_PAGE = /[À-ÿ]{4}|[a-zà-ÿ][³¹¿±¶¼¾ŽŸˆ˜‡†]|[a-z][ýþð][a-z]|[a-z][èìù]k/g;

/** Bytes to text. */
export function decode(bytes: Uint8Array, statedEncoding?: string): Decoded {
  refuseForeignBytes(bytes);
  const encoding = statedEncoding ?? utf16Order(bytes) ?? (isUtf8(bytes) ? "UTF-8" : "Windows-1252");
  const text = decodeAs(encoding, bytes);
  refuseForeignText(text);
  if (!statedEncoding && encoding === "Windows-1252" && isOtherCodePage(text)) throw unreadable("old_encoding");
  return { text, encoding };
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    const decoder = new TextDecoder(encoding);
    // Node 20 takes Windows-1252 for Latin-1, and loses œ, unless it is asked to stream.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new Refusal({ reason: "unknown_encoding", encoding: excerpt(encoding) });
  }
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
  const text = new TextDecoder().decode(bytes);
  const firstDamage = text.indexOf("\ufffd");
  if (firstDamage < 0) return true;
  const sample = text.slice(Math.max(0, firstDamage - SAMPLE_BYTES), firstDamage + SAMPLE_BYTES);
  const damaged = sample.split("\ufffd").length - 1;
  return (sample.match(/[\u0080-\ufffc]/g)?.length ?? 0) >= damaged;
}

function isOtherCodePage(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const oddities = sample.match(WRONG_CODE_PAGE)?.length ?? 0;
  return oddities > 0 && oddities * 20 >= (sample.match(/\S+/g)?.length ?? 0);
}
