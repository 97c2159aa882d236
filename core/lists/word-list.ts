import { mix } from "../base/chance.ts";
import type { WordFile } from "../contract/replies.ts";
import type { Alphabet } from "../languages/alphabet.ts";
import { DIFFICULTIES, type Difficulty } from "../words/difficulty.ts";
import type { DealtEntry, Entry, Vocabulary } from "../words/entries.ts";
import { signsFor } from "../words/spelling.ts";
import { damagedList, type Label, packList, unpackList } from "./format.ts";

export interface ListSummary {
  id: string;
  title: string;
  language: string;
  size: number;
}

interface Page {
  slots: number;
  difficulty: number;
  size: number;
  start: number;
  end: number;
}

/** An evil move weighs every word that it is given, so it is given a number that fits the free plan's CPU. */
const MOST_RIVALS = 1000;

const decoder = new TextDecoder();

/** Some or all of a list's words, numbered from 0, read from the packed bytes only when asked for. */
export class Selection {
  readonly size: number;

  constructor(
    readonly fingerprint: number,
    readonly alphabet: Alphabet,
    private readonly pages: readonly Page[],
    private readonly body: Uint8Array,
  ) {
    this.size = pages.reduce((sum, page) => sum + page.size, 0);
  }

  at(index: number): Entry {
    let rest = index;
    for (const page of this.pages) {
      if (rest < page.size) return entryIn(this.linesOf(page)[rest]);
      rest -= page.size;
    }
    throw new RangeError("No such word in the list");
  }

  /** The words of one difficulty, or all of these if there are none. */
  ofDifficulty(difficulty: Difficulty | null | undefined): Selection {
    if (!difficulty) return this;
    const third = DIFFICULTIES.indexOf(difficulty);
    return this.where((page) => page.difficulty === third);
  }

  /** The words of these lengths, or all of these if there are none. */
  ofLength(least: number, most = least): Selection {
    return this.where(({ slots }) => slots >= least && slots <= most);
  }

  /** All the words, or of too many, pages spread evenly from a start that the seed picks. */
  sample(seed: number): Entry[] {
    const step = Math.ceil(this.size / MOST_RIVALS);
    return this.entriesOn(this.pages.filter((_, index) => index % step === seed % step));
  }

  all(): Entry[] {
    return this.entriesOn(this.pages);
  }

  /** The words alone, a line each, in the order of `at`. It makes no object a word, which a long lesson could not afford. */
  asText(): string {
    const lines = this.pages.map(({ start, end }) => decoder.decode(this.body.subarray(start, end))).join("");
    return lines
      .slice(lines.indexOf("\t") + 1)
      .replace(/\t[^\n]*\n(?:\d+\t|$)/g, "\n")
      .slice(0, -1);
  }

  inOwnersOrder(): Entry[] {
    const entries = new Array<Entry>(this.size);
    for (const page of this.pages) {
      for (const line of this.linesOf(page)) entries[Number.parseInt(line, 10)] = entryIn(line);
    }
    return entries;
  }

  private where(isWanted: (page: Page) => boolean): Selection {
    const pages = this.pages.filter(isWanted);
    if (!pages[0] || pages.length === this.pages.length) return this;
    return new Selection(mix(this.fingerprint, pages[0].difficulty + 1), this.alphabet, pages, this.body);
  }

  private entriesOn(pages: readonly Page[]): Entry[] {
    return pages.flatMap((page) => this.linesOf(page).map(entryIn));
  }

  private linesOf({ start, end, size }: Page): string[] {
    return decoder.decode(this.body.subarray(start, end)).split("\n", size);
  }
}

function entryIn(line = ""): Entry {
  const [, word, clue] = line.split("\t");
  if (!word) throw damagedList();
  return { word, clue: clue || null };
}

/** What a list's bytes do not hold. */
interface Extras {
  /** For a list that was stored before the language of its clues was recorded. */
  findClueLanguage?(entries: Entry[]): string | undefined;
  /** By word, further answers that are right. */
  others?: Map<string, string[]>;
}

export class WordList {
  readonly label: Label;
  readonly alphabet: Alphabet;
  readonly words: Selection;
  private knownClueLanguage?: string | null;
  private knownSigns?: string;

  constructor(
    readonly bytes: Uint8Array,
    private readonly extras: Extras = {},
  ) {
    const { header, body } = unpackList(bytes);
    let end = 0;
    const pages = header.pages.map(([slots, difficulty, size, length]) => {
      end += length;
      return { slots, difficulty, size, start: end - length, end };
    });
    this.label = { title: header.title, origin: header.origin, ownerHash: header.ownerHash };

    this.alphabet = header.alphabet;
    this.knownClueLanguage = header.clueLanguage;
    this.knownSigns = header.signs;
    this.words = new Selection(header.fingerprint, header.alphabet, pages, body);
  }

  get clueLanguage(): string | undefined {
    if (this.knownClueLanguage === undefined) {
      this.knownClueLanguage = this.extras.findClueLanguage?.(this.words.sample(0)) ?? null;
    }
    return this.knownClueLanguage ?? undefined;
  }

  get signs(): string {
    this.knownSigns ??= signsFor(this.words.asText().split("\n"), this.alphabet);
    return this.knownSigns;
  }

  static of(vocabulary: Vocabulary, label: Label, extras?: Extras): WordList {
    return new WordList(packList(vocabulary, label), extras);
  }

  wordsOfLength(slots: number): Entry[] {
    return this.words.ofLength(slots).sample(0);
  }

  withOthers(entry: Entry): DealtEntry {
    const others = this.extras.others?.get(entry.word);
    return others?.length ? { ...entry, others } : entry;
  }

  summary(id: string): ListSummary {
    return { id, title: this.label.title, language: this.alphabet.language, size: this.words.size };
  }

  toWordFile(): WordFile {
    return {
      title: this.label.title,
      language: this.alphabet.language,
      clueLanguage: this.clueLanguage,
      words: this.words.inOwnersOrder(),
    };
  }
}
