import { LIMITS } from "../../core/contract/limits.ts";
import { Refusal } from "../../core/contract/refusal.ts";
import type { StartOptions } from "../../core/contract/requests.ts";
import { dailyIndex, type Noise } from "../../core/game/daily.ts";
import { draw } from "../../core/game/deck.ts";
import { FAIR_LENGTHS } from "../../core/game/evil.ts";
import { type Game, newGame } from "../../core/game/game.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { WordList } from "../../core/lists/word-list.ts";
import { cleanEntries, type Entry, numbered } from "../../core/words/entries.ts";
import { hashText } from "../../core/words/hash.ts";
import { graphemes } from "../../core/words/text.ts";
import { loadList } from "../store/store.ts";
import { openGame } from "../token/game-token.ts";
import { secretNumbers } from "../token/keys.ts";
import type { Secrets } from "../token/secrets.ts";

/** Finds the words that the options ask for, and picks one. */
export async function deal(options: StartOptions, kv: KVNamespace, secrets: Secrets): Promise<Game> {
  const { mode, maxMisses, words, daily, previous, difficulty = null, list: id = DEFAULT_LIST } = options;
  const last = previous === undefined ? undefined : (await openGame(previous, secrets)).game;
  const list = words ? inlineList(words, options.language) : (await loadList(kv, id)).list;
  const setup = { mode, maxMisses, alphabet: list.alphabet, list: words ? null : { id, title: list.label.title } };

  if (daily) {
    const noise: Noise = (label, count) => secretNumbers(secrets[0], `daily/1/${id}/${label}`, count);
    return newGame(list.words.at(await dailyIndex(daily, Date.now(), list.words.size, noise)), { ...setup, daily });
  }

  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const pile = list.words.ofDifficulty(difficulty);
  if (mode !== "evil") {
    const { entry, deck } = draw(pile, seed, last);
    return newGame(entry, { ...setup, deck });
  }

  const fair = pile.ofLength(FAIR_LENGTHS.least, FAIR_LENGTHS.most);
  const { entry } = draw(fair.size > 1 ? fair : pile, seed, last && { word: last.word, deck: null });
  const avoid = last ? hashText(last.word) : null;
  return newGame(entry, { ...setup, dodging: { seed, listFingerprint: list.words.fingerprint, difficulty, avoid } });
}

/** The words that an evil game may swap to. None once its list is gone or changed, so its word stays put. */
export async function rivalsOf({ dodging, list, word }: Game, kv: KVNamespace): Promise<Entry[]> {
  if (!dodging || !list) return [];
  try {
    const { words } = (await loadList(kv, list.id)).list;
    if (words.fingerprint !== dodging.listFingerprint) return [];
    return words.ofDifficulty(dodging.difficulty).ofLength(graphemes(word).length).sample(dodging.seed);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function inlineList(words: NonNullable<StartOptions["words"]>, language?: string): WordList {
  if (words.length === 0) throw new Refusal({ reason: "no_entries" });
  if (words.length > LIMITS.inlineWords) {
    throw new Refusal({ reason: "too_many_entries", field: "words", most: LIMITS.inlineWords });
  }
  const entries = words.map((item) => (typeof item === "string" ? { word: item } : item));
  const cleaned = cleanEntries(numbered(entries), language);
  const [unplayable] = cleaned.skipped;
  if (unplayable) throw new Refusal({ reason: "unplayable_entry", position: unplayable.line, fault: unplayable.fault });
  return WordList.of(cleaned, { title: "", origin: "visitor" });
}
