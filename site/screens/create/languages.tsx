import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, primaryLanguage } from "../../../core/languages/languages.ts";
import { language, languageName, text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";

interface SelectProps {
  label: string;
  value: string;
  detected?: string;
  onChange(language: string): void;
}

function nameOf(tag: string): string {
  return tag === "und" ? text.teacher.language.other : languageName(tag);
}

export function LanguageSelect({ label, value, detected, onChange }: SelectProps): JSX.Element {
  const tags = [...new Set([...LANGUAGES.keys(), value || "und"])].filter((tag) => tag !== "und");
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">
          {detected && !value ? text.teacher.language.detected(nameOf(detected)) : text.teacher.language.choose}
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

const MOST_OFFERED = 6;

interface QuestionProps extends DialogProps {
  question: string;
  examples: string[];
  likely: string[];
  onAnswer(language: string): void;
}

export function LanguageQuestion({ question, examples, likely, onAnswer, onClose }: QuestionProps): JSX.Element {
  return (
    <Dialog title={question} onClose={onClose}>
      <p class="note" dir="auto">
        {examples.slice(0, 3).join(" · ")}
      </p>
      <div class="languages">
        {[...new Set(likely)].slice(0, MOST_OFFERED).map((tag, at) => (
          <button key={tag} type="button" class={at === 0 ? "button primary" : "button"} onClick={() => onAnswer(tag)}>
            {nameOf(tag)}
          </button>
        ))}
      </div>
      <OtherLanguage onAnswer={onAnswer} />
    </Dialog>
  );
}

/** An arrow key changes a closed menu's value, so choosing there must not be the answer by itself. */
function OtherLanguage({ onAnswer }: Pick<QuestionProps, "onAnswer">): JSX.Element {
  const [tag, setTag] = useState("");
  return (
    <>
      <LanguageSelect label={text.teacher.language.another} value={tag} onChange={setTag} />
      {tag && (
        <button type="button" class="button primary" onClick={() => onAnswer(tag)}>
          {text.teacher.staff.goOn}
        </button>
      )}
    </>
  );
}

/** Hints to the language of what someone types. */
export function browserLanguages(): string[] {
  return [...new Set([language.value.tag, ...navigator.languages].map(primaryLanguage))];
}
