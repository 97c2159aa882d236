import { signal } from "@preact/signals";
import { directionOf } from "../../core/languages/letters.ts";
import type { Problem } from "../platform/api.ts";
import { tooLong } from "../platform/retry.ts";
import { changeSettings, settings } from "../platform/settings.ts";
import { type Catalogue, READERS, type Reader, type Sentences } from "./catalogue.ts";

/** From build/catalogues.ts: the folder of the sentences, and each language's `notLoaded` by its tag. */
declare const CATALOGUE_FOLDER: string;
declare const NOT_LOADED: Record<string, string>;

type Loaded = Partial<Catalogue> & { tag: string; locale: string };

export const language = signal<Loaded>({ tag: "en", locale: "en" });

/** A screen's sentences load with it, so asking for any others is a fault in the code. */
function sentencesOf<Name extends Reader>(reader: Name): Catalogue[Name] {
  const sentences = language.value[reader];
  if (!sentences) throw new TypeError(reader);
  return sentences as Catalogue[Name];
}

/** The page's sentences, by who reads them. They change with the language, so never copy one out. */
export const text: Readonly<Catalogue> = {
  get player() {
    return sentencesOf("player");
  },
  get explorer() {
    return sentencesOf("explorer");
  },
  get learner() {
    return sentencesOf("learner");
  },
  get pupil() {
    return sentencesOf("pupil");
  },
  get teacher() {
    return sentencesOf("teacher");
  },
};

/** The one way to word what went wrong. A newer server may have a reason that no sentence covers. */
export function explain(problem: Problem): string {
  const isQuota = "cause" in problem && problem.cause === "quota";
  const told: Problem = isQuota ? { reason: "quota_spent" } : problem;
  const { player, pupil, teacher } = language.value;
  const sentences: Partial<Sentences<Problem["reason"]>> = {
    ...player?.problems,
    ...pupil?.problems,
    ...teacher?.problems,
  };
  const sentence = sentences[told.reason] ?? text.player.unknownProblem;
  // The compiler cannot see that a reason's facts and its sentence belong together.
  return typeof sentence === "function" ? sentence(told as never) : sentence;
}

export function languageTags(): string[] {
  return Object.keys(NOT_LOADED);
}

export function notLoaded(): string {
  return NOT_LOADED[language.value.tag] ?? "";
}

/** With a capital, for a menu or a heading. It is in the interface's language, unless another is given. */
export function languageName(tag: string, locale = language.value.locale): string {
  try {
    const name = new Intl.DisplayNames(locale, { type: "language" }).of(tag) ?? tag;
    return name.replace(/^./, (first) => first.toLocaleUpperCase(locale));
  } catch {
    return tag;
  }
}

/** The first that there is a catalogue for: the link's, her own choice, an earlier link's, or one of the browser's. */
export function pickLanguage({ pathname, searchParams }: URL, isReloaded: boolean): void {
  const known = (wanted?: string | null): string | undefined =>
    languageTags().find((tag) => tag === `${wanted}`.toLowerCase().split("-")[0]);
  const asked = known(searchParams.get("lang"));
  const { language: chosen, languageLink, overruledLink } = settings.read();
  const link = `${asked}${pathname}`;
  // A link that she has come back to must not undo the choice that she made after it.
  const obeyed = chosen && (isReloaded || link === overruledLink) ? undefined : asked;
  if (obeyed) changeSettings({ languageLink: link });
  const tag = [obeyed, chosen, languageLink?.split("/")[0], ...navigator.languages].map(known).find(Boolean) ?? "en";
  language.value = { tag, locale: tag };
}

export function keepLanguage(tag: string): void {
  changeSettings({ language: tag, overruledLink: settings.read().languageLink });
}

/** A browser may remember that a script failed, so each try after a failure has an address of its own. */
let failures = 0;

function sentencesPath(tag: string, reader: Reader): string {
  return `/${CATALOGUE_FOLDER}/${tag}-${reader}.js${failures > 0 ? `?${failures}` : ""}`;
}

export async function fetchSentences(tag: string, last: Reader): Promise<Loaded> {
  const isHere = (reader: Reader): boolean => tag === language.peek().tag && reader in language.peek();
  const missing = READERS.slice(0, READERS.indexOf(last) + 1).filter((reader) => !isHere(reader));
  try {
    const files = missing.map((reader) => import(/* @vite-ignore */ sentencesPath(tag, reader)));
    return Object.assign({ tag }, ...(await Promise.race([Promise.all(files), tooLong()])));
  } catch (error) {
    failures++;
    throw error;
  }
}

export async function loadSentences(reader: Reader): Promise<void> {
  const sentences = await fetchSentences(language.peek().tag, reader);
  return sentences.tag === language.peek().tag ? showSentences(sentences) : loadSentences(reader);
}

export function showSentences(sentences: Loaded): void {
  language.value = { ...language.peek(), ...sentences };
  Object.assign(document.documentElement, { lang: sentences.tag, dir: directionOf(text.player.close) });
}
