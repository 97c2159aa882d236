import { useMemo } from "preact/hooks";
import { text } from "../../../text/create.ts";
import { language } from "../../../text/text.ts";
import { browserLanguages } from "../browser-languages.ts";
import { type Read, readSources } from "./contents.ts";
import type { Draft } from "./draft.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";

export function useOutcome(draft: Draft): Outcome {
  const reads = readSources(draft);
  const stillReading = reads.filter(({ isCurrent }) => !isCurrent).length;
  return useMemo(() => outcomeHere(draft, reads), [draft, stillReading, language.tag]);
}

export function outcomeHere(draft: Draft, reads: Read[]): Outcome {
  return outcomeOf(draft, reads, { defaultTitle: text.editor.defaultTitle, hints: browserLanguages() });
}
