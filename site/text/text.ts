import { directionOf } from "../../core/languages/letters.ts";
import { changeSettings, settings } from "../platform/settings.ts";
import { redraw } from "../redraw.ts";
import type { Audience, Catalogue } from "./catalogue.ts";

/** From build/catalogues.ts. */
declare const CATALOGUE_TAGS: string[];
declare const CATALOGUE_FOLDER: string;

type PartName = Exclude<keyof Catalogue, "locale">;

const parts: Partial<Record<PartName, object>> = {};

/** The interface's language. The first game's sentences come without the `locale`, and need none. */
export const language = { tag: "en", locale: "en", isReady: false };

export function languageTags(): string[] {
  return CATALOGUE_TAGS;
}

/** A part's sentences. They are filled in when they load, and again for each new language, so never copy one out. */
export function partOf<Name extends PartName>(name: Name): Catalogue[Name] {
  parts[name] ??= {};
  return parts[name] as Catalogue[Name];
}

/** The first that there is a catalogue for: the address's, the one last chosen, or one of the browser's. */
export function chooseLanguage(): void {
  const known = (wanted?: string | null): string | undefined =>
    languageTags().find((tag) => tag === `${wanted}`.toLowerCase().split("-")[0]);
  const asked = known(new URLSearchParams(location.search).get("lang"));
  // It is kept for the next screens. An address that she has come back to must not undo a later choice.
  if (asked && !(history.state && settings.read().language)) changeSettings({ language: asked });
  language.tag = [settings.read().language, ...navigator.languages].map(known).find(Boolean) ?? "en";
}

export function fetchSentences(tag: string, audience: Audience): Promise<Partial<Catalogue>> {
  return import(/* @vite-ignore */ `/${CATALOGUE_FOLDER}/${tag}-${audience}.js`);
}

export async function loadSentences(audience: Audience): Promise<void> {
  const { tag } = language;
  const sentences = await fetchSentences(tag, audience);
  if (tag === language.tag) show(sentences);
}

/** For a lazy module, whose sentences must be there before it draws. */
export async function withSentences<Module>(loading: Promise<Module>, audience: Audience = "player"): Promise<Module> {
  const [module] = await Promise.all([loading, loadSentences(audience)]);
  return module;
}

export function show({ locale = language.locale, ...loaded }: Partial<Catalogue>): void {
  for (const [name, sentences] of Object.entries(loaded)) Object.assign(partOf(name as PartName), sentences);
  Object.assign(language, { locale, isReady: true });
  Object.assign(document.documentElement, { lang: language.tag, dir: directionOf(partOf("play").close) });
  redraw();
}

/** With a capital, for a menu or a heading. It is in the interface's language, unless another is given. */
export function languageName(tag: string, locale = language.locale): string {
  try {
    const name = new Intl.DisplayNames(locale, { type: "language" }).of(tag) ?? tag;
    return name.replace(/^./, (first) => first.toLocaleUpperCase(locale));
  } catch {
    return tag;
  }
}
