import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { clearLanguageOfClues } from "../reader/language.ts";
import { readWordFile } from "../reader/read.ts";
import { isPacked } from "./format.ts";
import { isSharedId } from "./ids.ts";
import { shippedLexicon } from "./shipped-files.ts";
import { WordList } from "./word-list.ts";

/** Opens what KV holds for an id: a packed list, or a plain word file that the operator put there. */
export async function openStoredValue(id: string, bytes: Uint8Array): Promise<WordList> {
  if (isPacked(bytes) || isSharedId(id)) {
    return new WordList(bytes, {
      findClueLanguage: (entries) => clearLanguageOfClues(entries, { lexicon: shippedLexicon() }),
    });
  }
  if (bytes.length > LIMITS.plainValueBytes) throw new Refusal({ reason: "plain_list_too_large" });
  try {
    const reading = await readWordFile(bytes, {}, { title: id, lexicon: shippedLexicon() });
    return WordList.of(reading, { title: reading.title, origin: "operator" });
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal({ reason: "plain_list_unreadable", detail: error.message });
    throw error;
  }
}
