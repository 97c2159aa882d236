import type { JSX } from "preact";
import { LANGUAGES, primaryLanguage } from "../../../core/languages/languages.ts";
import { language, languageName, text } from "../../text/text.ts";

interface Props {
  value: string;
  detected?: string;
  onChange(language: string): void;
}

function nameOf(tag: string): string {
  return tag === "und" ? text.teacher.language.other : languageName(tag);
}

export function LanguageField({ value, detected, onChange }: Props): JSX.Element {
  const tags = [...new Set([...LANGUAGES.keys(), value || "und"])].filter((tag) => tag !== "und");
  return (
    <label>
      {text.teacher.language.label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">
          {detected && !value ? text.teacher.language.detected(nameOf(detected)) : text.teacher.language.detect}
        </option>
        {[...tags.sort((a, b) => nameOf(a).localeCompare(nameOf(b), language.value.locale)), "und"].map((tag) => (
          <option key={tag} value={tag}>
            {nameOf(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Hints to the language of what someone types. */
export function browserLanguages(): string[] {
  return [...new Set([language.value.tag, ...navigator.languages].map(primaryLanguage))];
}
