import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../core/contract/limits.ts";
import type { WordFile } from "../../core/contract/replies.ts";
import type { Entry } from "../../core/words/entries.ts";
import { startOwnWords } from "../lesson/start-own-words.ts";
import { text } from "../text/create.ts";
import { downloadJson } from "../ui/download.ts";
import { askBeforeReloading } from "../ui/lazy.tsx";
import { checkRows, type Draft, readingsIn, readSources, rowsOf, type Source } from "./draft.ts";
import { Entries } from "./Entries.tsx";
import { LanguageField } from "./LanguageField.tsx";
import { ReadingOptions } from "./ReadingOptions.tsx";
import { Report } from "./Report.tsx";
import { useRequest } from "./use-request.ts";
import { WordsInput } from "./WordsInput.tsx";

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
  saveLabel: string;
  onSave(file: WordFile): Promise<void>;
}

export function Editor({ draft, onChange, saveLabel, onSave }: Props): JSX.Element {
  function change(changed: Partial<Draft>): void {
    askBeforeReloading();
    onChange({ ...draft, ...changed });
  }
  const correct = (original: string, entry: Entry | null): void =>
    change({ corrections: new Map(draft.corrections).set(original, entry) });
  const saving = useRequest();

  const sources = useSources(draft);
  const [reading] = readingsIn(sources);
  const rows = useMemo(() => rowsOf(sources, draft.corrections), [sources, draft.corrections]);
  const checked = useMemo(() => checkRows(rows, draft.language || reading?.alphabet.language), [rows]);
  const kept = [...draft.corrections].filter(([, entry]) => entry !== null);
  const title = draft.title.trim() || reading?.title || text.editor.defaultTitle;
  const file =
    "reason" in checked || checked.entries.length === 0
      ? undefined
      : { title, language: checked.alphabet.language, words: checked.entries };

  return (
    <>
      <WordsInput draft={draft} onChange={change} />
      <div role="status" class="reports">
        {sources.map((source) => (
          <Report
            key={source.name}
            source={source}
            isNamed={sources.length > 1}
            isQuiet={source.name === draft.file?.name && draft.file.isSavedList}
          />
        ))}
      </div>
      {sources.length > (draft.file?.isSavedList ? 1 : 0) && (
        <ReadingOptions
          options={draft.options}
          hasFile={Boolean(draft.file && !draft.file.isSavedList)}
          onChange={(options) => change({ options })}
        />
      )}
      {rows.length > 0 && (
        <>
          <div class="fields">
            <label>
              {text.editor.title}
              <input
                value={draft.title}
                placeholder={title}
                maxLength={LIMITS.titleLength}
                dir="auto"
                onInput={(event) => change({ title: event.currentTarget.value })}
              />
            </label>
            <LanguageField
              value={draft.language}
              detected={file?.language}
              onChange={(language) => change({ language })}
            />
          </div>
          <Entries rows={rows} checked={checked} onCorrect={correct} />
        </>
      )}
      {kept.length < draft.corrections.size && (
        <button type="button" class="link" onClick={() => change({ corrections: new Map(kept) })}>
          {text.editor.putBack}
        </button>
      )}
      {file && (
        <div class="actions">
          {saving.error && (
            <p class="problem" role="alert">
              {text.editor.notSaved(saving.error)}
            </p>
          )}
          <div class="row even">
            <button
              type="button"
              class="button"
              aria-disabled={saving.isBusy}
              onClick={() => saving.isBusy || startOwnWords("/play", file)}
            >
              {text.editor.playUnsaved}
            </button>
            <button
              type="button"
              class="button primary"
              aria-disabled={saving.isBusy}
              onClick={() => saving.run(() => onSave(file))}
            >
              {saveLabel}
            </button>
          </div>
        </div>
      )}
      {file && (
        <button type="button" class="link" onClick={() => downloadJson(`${title}.json`, file)}>
          {text.editor.download}
        </button>
      )}
    </>
  );
}

function useSources(draft: Draft): Source[] {
  const [sources, setSources] = useState<Source[]>([]);
  useEffect(() => {
    let isCurrent = true;
    readSources(draft).then((read) => isCurrent && setSources(read));
    return () => {
      isCurrent = false;
    };
  }, [draft.file, draft.text, draft.options, draft.language]);
  return sources;
}
