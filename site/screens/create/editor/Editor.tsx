import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LIMITS } from "../../../../core/base/limits.ts";
import type { WordFile } from "../../../../core/contract/replies.ts";
import { Passphrase } from "../../../classroom/Passphrase.tsx";
import { downloadJson } from "../../../platform/download.ts";
import { isAllSaved } from "../../../platform/storage.ts";
import { startOwnWords, takeToClass } from "../../../session/own-words.ts";
import { explain, text } from "../../../text/text.ts";
import { Alert } from "../../../ui/forms.tsx";
import type { Requester } from "../../../ui/requests.ts";
import { type Change, type Draft, THEIRS, TYPED } from "../draft/draft.ts";
import { isMissing, type Preview, type Sheet, wordFileIn } from "../draft/preview.ts";
import { LanguageField } from "../LanguageField.tsx";
import { openDoubtIn } from "./Doubts.tsx";
import { SourceCard } from "./SourceCard.tsx";
import { WordsInput } from "./WordsInput.tsx";

interface Props {
  draft: Draft;
  preview: Preview;
  onChange(change: Change): void;
  saving: Requester;
  /** Shown beside the button that saves. */
  warning?: string;
  saveLabel: string;
  onSave(file: WordFile): void;
}

export function Editor({ draft, preview, onChange, saving, warning, saveLabel, onSave }: Props): JSX.Element {
  const file = wordFileIn(preview);
  const isShown = ({ source: { id }, rows }: Sheet): boolean =>
    id === TYPED ? draft.text.trim() !== "" : id !== THEIRS || rows.length > 0;
  const sheets = preview.sheets.filter(isShown);
  const hasRows = sheets.some(({ rows }) => rows.length > 0);
  const isWaiting = saving.isBusy || !preview.isReady;
  const count = preview.words.length;
  const missing = sheets.find(isMissing)?.source.name;
  const obstacle = missing === undefined ? warning : text.teacher.input.fileMissing(missing);
  const alert = saving.error ? text.teacher.editor.notSaved(saving.error) : obstacle;
  const isAtRisk = !isAllSaved();
  useEffect(() => {
    const listening = new AbortController();
    if (isAtRisk) addEventListener("beforeunload", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [isAtRisk]);
  const set = (fields: Partial<Draft>): void => onChange((old) => ({ ...old, ...fields }));

  return (
    <>
      {/* Locked during a save, which leaves this screen when it is done. */}
      <fieldset class="editor" disabled={saving.isBusy}>
        <div class="inputs">
          <WordsInput draft={draft} sheets={sheets} isLocked={saving.isBusy} onChange={onChange} />
        </div>
        <div class="found">
          <div role="status">
            {hasRows && !preview.problem && (
              <h2>{draft.base ? text.teacher.words(count) : text.teacher.editor.found(count)}</h2>
            )}
          </div>
          {sheets.length === 0 && <p class="placeholder">{text.teacher.editor.nothingYet}</p>}
          {preview.problem && <Alert>{explain(preview.problem)}</Alert>}
          {sheets.map((sheet) => (
            <SourceCard
              key={sheet.source.id}
              sheet={sheet}
              notes={preview.notes}
              isAlone={sheets.length === 1}
              onChange={onChange}
            />
          ))}
        </div>
        <div class="inputs">
          {(hasRows || preview.problem) && (
            <div class="fields">
              <label>
                {text.teacher.editor.title}
                <input
                  value={draft.title}
                  placeholder={preview.title}
                  maxLength={LIMITS.titleLength}
                  dir="auto"
                  onInput={(event) => set({ title: event.currentTarget.value })}
                />
              </label>
              <LanguageField
                value={draft.language}
                detected={file?.language}
                onChange={(language) => set({ language })}
              />
            </div>
          )}
        </div>
      </fieldset>
      {file && (
        <div class="actions">
          <Alert>{alert}</Alert>
          {!alert && sheets.some(openDoubtIn) && (
            <button
              type="button"
              class="link"
              onClick={() => document.querySelector<HTMLElement>(".question button")?.focus()}
            >
              {text.teacher.editor.seeQuestion}
            </button>
          )}
          <div class="row even">
            <button
              type="button"
              class="button"
              aria-disabled={isWaiting}
              onClick={() => isWaiting || startOwnWords("/play", file)}
            >
              {text.teacher.editor.playUnsaved}
            </button>
            <button
              type="button"
              class="button primary"
              aria-disabled={isWaiting}
              onClick={() => isWaiting || onSave(file)}
            >
              {saveLabel}
            </button>
          </div>
        </div>
      )}
      {file && (
        <div class="row more">
          <button
            type="button"
            class="link"
            aria-disabled={isWaiting}
            onClick={() => isWaiting || takeToClass("/play", file)}
          >
            {text.explorer.playWithClass}
          </button>
          <button
            type="button"
            class="link"
            aria-disabled={!preview.isReady}
            onClick={() => preview.isReady && downloadJson(`${file.title}.json`, file)}
          >
            {text.teacher.editor.download}
          </button>
        </div>
      )}
      {file && <Passphrase request={saving} onRetry={() => isWaiting || onSave(file)} />}
    </>
  );
}
