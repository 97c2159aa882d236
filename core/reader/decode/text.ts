import { Refusal } from "../../base/refusal.ts";
import { excerpt } from "../../base/text.ts";
import type { Doubt } from "../report/doubts.ts";
import { jsonIn } from "../tabulate/json.ts";
import { refuseForeignBytes } from "./foreign.ts";

export interface Decoded {
  text: string;
  encoding?: string;
  doubt?: Doubt;
}

/** The encodings that people's programs write: the detector's name for each, and the web's. */
const ENCODINGS: Record<string, string> = {
  ...{ ascii: "UTF-8", "utf-8": "UTF-8", "utf-8-sig": "UTF-8", "utf-16-le": "UTF-16LE", "utf-16-be": "UTF-16BE" },
  ...Object.fromEntries(
    [1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 874].map((page) => [`cp${page}`, `Windows-${page}`]),
  ),
  ...{ "mac-roman": "Macintosh", cp932: "Shift_JIS", cp949: "EUC-KR", gb18030: "GBK", big5hkscs: "Big5" },
};

/** A runner-up with less than this share of the winner's confidence is not worth a question. */
const CLOSE = 1 / 3;

/** The first stage: bytes to text. The detector is large and slow to start, so JSON, which is UTF-8, is spared it. */
export async function decode(bytes: Uint8Array, stated?: string): Promise<Decoded> {
  refuseForeignBytes(bytes);
  const plain = decodeAs(stated ?? "UTF-8", bytes);
  if (stated || (jsonIn(plain.text) && !plain.text.includes("\ufffd"))) return plain;

  const { chardet } = await import("jschardet");
  const includeEncodings = Object.keys(ENCODINGS);
  const found = chardet.detectAll(bytes, {
    includeEncodings,
    compatNames: false,
    ignoreThreshold: true,
    maxBytes: bytes.length + 1,
  });
  const [best = plain, ...others] = found
    .filter(({ confidence }) => confidence >= (found[0]?.confidence ?? 0) * CLOSE)
    .map(({ encoding }) => decodeAs(ENCODINGS[`${encoding}`] ?? "UTF-8", bytes));
  const rival = others.find(({ text }) => text !== best.text);
  return { ...best, doubt: rival && doubtBetween(best, rival) };
}

function decodeAs(encoding: string, bytes: Uint8Array): Decoded {
  try {
    const decoder = new TextDecoder(encoding);
    // Node 20 takes Windows-1252 for Latin-1, and loses œ, unless it is asked to stream.
    return { encoding, text: decoder.decode(bytes, { stream: true }) + decoder.decode() };
  } catch {
    throw new Refusal({ reason: "unknown_encoding", encoding: excerpt(encoding) });
  }
}

function doubtBetween(best: Decoded, rival: Decoded): Doubt {
  const [words = [], others = []] = [best, rival].map(({ text }) => text.split(/[\s,;]/));
  const at = Math.max(
    0,
    words.findIndex((word, at) => word !== others[at]),
  );
  const [example, other] = [excerpt(words[at] ?? ""), excerpt(others[at] ?? "")];
  return { code: "encoding", example, other, options: { encoding: rival.encoding } };
}
