import words from "virtual:lexicon";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../../../core/base/limits.ts";
import type { WordFile } from "../../../../core/contract/replies.ts";
import type { Contents } from "../../../../core/reader/read.ts";
import { Passphrase } from "../../../classroom/Passphrase.tsx";
import { downloadJson } from "../../../platform/download.ts";
import { changeSettings, settings } from "../../../platform/settings.ts";
import { isAllSaved } from "../../../platform/storage.ts";
import { today } from "../../../session/calendar.ts";
import { startOwnWords, takeToClass } from "../../../session/own-words.ts";
import { explain, text } from "../../../text/text.ts";
import { Alert } from "../../../ui/forms.tsx";
import type { Requester } from "../../../ui/requests.ts";
import { type Checked, check, type LanguageField } from "../draft/check.ts";
import type { Change, Draft } from "../draft/draft.ts";
import { keptRows, withImport } from "../draft/draft.ts";
import { browserLanguages, LanguageQuestion, LanguageSelect } from "../languages.tsx";
import { ImportCard } from "./ImportCard.tsx";
import { useImport } from "./use-import.ts";
import { WordsInput } from "./WordsInput.tsx";
import { WordTable } from "./WordTable.tsx";

const lexicon = new Map(Object.entries(words).map(([tag, known]) => [tag, new Set(known.split(" "))]));

function checked(draft: Draft): Checked {
  return check(draft, { lexicon, hints: browserLanguages() });
}

/** The list to save or play. */
export function wordFileIn(draft: Draft): WordFile {
  const { words, found } = checked(draft);
  const title = draft.title.trim() || draft.base?.title || text.teacher.editor.defaultTitle(today());
  return { title, language: found.language.likely[0], clueLanguage: found.clueLanguage?.likely[0], words };
}

interface Props {
  draft: Draft;
  onChange(change: Change): void;
  saving: Requester;
  /** Shown beside the button that saves. */
  warning?: string;
  /** A first paste that raises no question can be saved as it is, with no step between. */
  isInAHurry?: boolean;
  saveLabel: string;
  onSave(file: WordFile): void;
}

type Use = (file: WordFile) => void;

export function Editor({ draft, onChange, saving, warning, isInAHurry, saveLabel, onSave }: Props): JSX.Element {
  const result = useMemo(() => checked(draft), [draft.rows, draft.language, draft.clueLanguage]);
  const { words, found, problem } = result;
  const incoming = useImport(draft.text, () => set({ text: "" }));
  const [asking, setAsking] = useState<{ field: LanguageField; use: Use }>();
  const hasRows = keptRows(draft).length > 0;
  const { editor, language } = text.teacher;
  const set = (fields: Partial<Draft>): void => onChange((old) => ({ ...old, ...fields }));

  const isAtRisk = !isAllSaved();
  useEffect(() => {
    const listening = new AbortController();
    if (isAtRisk) addEventListener("beforeunload", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [isAtRisk]);

  /** No list leaves the editor with a language that is only a guess. */
  function finish(use: Use, latest = draft): void {
    if (saving.isBusy) return;
    const { found } = checked(latest);
    const field = (["language", "clueLanguage"] as const).find((field) => found[field]?.isClear === false);
    setAsking(field && { field, use });
    if (!field) use(wordFileIn(latest));
  }

  function choose(field: LanguageField, tag: string): void {
    if (tag) changeSettings({ lastLanguages: { ...settings.read().lastLanguages, [field]: tag } });
    set({ [field]: tag });
  }

  function add(contents: Contents, replaces: boolean): void {
    onChange((old) => withImport(old, contents, replaces));
    incoming.done();
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".found")?.focus());
  }

  function addAndSave(contents: Contents): void {
    add(contents, false);
    const latest = withImport(draft, contents, false);
    // A row that cannot be played is hers to see first.
    if ([...checked(latest).notes.values()].every((note) => note === "repeat")) finish(onSave, latest);
  }

  const select = (field: LanguageField, label: string): JSX.Element => (
    <LanguageSelect
      label={label}
      value={draft[field]}
      detected={found[field]?.isClear ? found[field].likely[0] : undefined}
      onChange={(tag) => choose(field, tag)}
    />
  );
  const button = (label: string, kind: string, onClick: () => void): JSX.Element => (
    <button key={label} type="button" class={kind} aria-disabled={saving.isBusy} onClick={onClick}>
      {label}
    </button>
  );
  const toAdd = incoming.contents?.candidates.length ? incoming.contents : undefined;
  const canSaveAtOnce = isInAHurry && !hasRows && !incoming.doubt;

  return (
    <>
      {/* Locked during a save, which leaves this screen when it is done. */}
      <fieldset class="editor" disabled={saving.isBusy}>
        <div class="inputs">
          <WordsInput
            value={draft.text}
            isFirst={!hasRows}
            takesFocus={isInAHurry}
            isLocked={saving.isBusy}
            onType={(text) => set({ text })}
            onFiles={incoming.take}
          />
          {draft.lostFiles?.map((name) => (
            <Alert key={name}>{text.teacher.input.fileMissing(name)}</Alert>
          ))}
        </div>
        <div class="found" tabIndex={-1}>
          {incoming.isWaiting && <ImportCard incoming={incoming} />}
          {!incoming.isWaiting && draft.rows.length === 0 && <p class="placeholder">{editor.nothingYet}</p>}
          <div role="status">{hasRows && !problem && <h2>{text.teacher.words(words.length)}</h2>}</div>
          {problem && <Alert>{explain(problem)}</Alert>}
          {draft.rows.length > 0 && <WordTable rows={draft.rows} checked={result} onChange={onChange} />}
        </div>
        <div class="inputs">
          {hasRows && (
            <div class="fields">
              <label>
                {editor.title}
                <input
                  value={draft.title}
                  placeholder={draft.base?.title ?? editor.defaultTitle(today())}
                  maxLength={LIMITS.titleLength}
                  dir="auto"
                  onInput={(event) => set({ title: event.currentTarget.value })}
                />
              </label>
              {select("language", language.label)}
              {found.clueLanguage && select("clueLanguage", language.ofClues)}
            </div>
          )}
        </div>
      </fieldset>

      {toAdd && (
        <div class="actions">
          {incoming.doubt &&
            button(editor.seeQuestion, "link", () =>
              document.querySelector<HTMLElement>(".import .question button")?.focus(),
            )}
          <div class="row even">
            {hasRows && button(editor.replace, "button", () => add(toAdd, true))}
            {button(hasRows ? editor.addAfter : editor.add, canSaveAtOnce ? "button" : "button primary", () =>
              add(toAdd, false),
            )}
            {canSaveAtOnce && button(saveLabel, "button primary", () => addAndSave(toAdd))}
          </div>
        </div>
      )}
      {!toAdd && words.length > 0 && (
        <>
          <div class="actions">
            <Alert>{saving.error ? editor.notSaved(saving.error) : warning}</Alert>
            <div class="row even">
              {button(editor.playUnsaved, "button", () => finish((file) => startOwnWords("/play", file)))}
              {button(saveLabel, "button primary", () => finish(onSave))}
            </div>
          </div>
          <div class="row more">
            {button(text.explorer.playWithClass, "link", () => finish((file) => takeToClass("/play", file)))}
            {button(editor.download, "link", () => finish((file) => downloadJson(`${file.title}.json`, file)))}
          </div>
        </>
      )}
      <Passphrase request={saving} onRetry={() => finish(onSave)} />
      {asking && (
        <LanguageQuestion
          key={asking.field}
          question={language.questions[asking.field]}
          examples={words.flatMap(({ word, clue }) => (asking.field === "language" ? word : (clue ?? [])))}
          likely={[
            settings.read().lastLanguages?.[asking.field] ?? [],
            draft.base?.[asking.field] ?? [],
            found[asking.field]?.likely ?? [],
          ].flat()}
          onClose={() => setAsking(undefined)}
          onAnswer={(tag) => {
            choose(asking.field, tag);
            finish(asking.use, { ...draft, [asking.field]: tag });
          }}
        />
      )}
    </>
  );
}
