import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameReply } from "../../../core/contract/replies.ts";
import { detectLanguage } from "../../../core/languages/detect-language.ts";
import { api } from "../../platform/api.ts";
import { text } from "../../text/text.ts";
import { LinkField } from "../../ui/CopyButton.tsx";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { browserLanguages, LanguageSelect } from "./languages.tsx";

export function Challenge(): JSX.Element {
  const [form, setForm] = useState({ word: "", clue: "", language: "", showsClue: false });
  const [made, setMade] = useState<{ token: string; form: typeof form }>();
  const { error, run } = useRequest();
  const { word, clue, language, showsClue } = form;
  const change = (changed: Partial<typeof form>): void => setForm({ ...form, ...changed });
  const guess = detectLanguage([word], [...browserLanguages(), ...(clue ? [detectLanguage([clue])] : [])]);

  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      const { token } = await api<GameReply>("POST", "/games", {
        words: [{ word, clue }],
        language: language || guess,
      });
      setMade({ token, form });
    });
  }

  return (
    <form class="challenge" onSubmit={submit}>
      <p class="note">{text.teacher.challenge.about}</p>
      <div class="fields">
        <label>
          {text.teacher.challenge.word}
          <input
            required
            autocomplete="off"
            dir="auto"
            value={word}
            onInput={(event) => change({ word: event.currentTarget.value })}
          />
        </label>
        <LanguageSelect
          label={text.teacher.language.label}
          value={language}
          detected={word && guess}
          onChange={(language) => change({ language })}
        />
      </div>
      <label>
        {text.teacher.challenge.clue}
        <input
          autocomplete="off"
          dir="auto"
          value={clue}
          onInput={(event) => change({ clue: event.currentTarget.value })}
        />
      </label>
      <label class="check">
        <input type="checkbox" checked={showsClue} onChange={() => change({ showsClue: !showsClue })} />
        {text.teacher.challenge.showClue}
      </label>
      <button type="submit" class={made?.form === form ? "button" : "button primary"}>
        {text.teacher.challenge.make}
      </button>
      <Alert>{error}</Alert>
      <div role="status">
        {made?.form === form && (
          <div class="card">
            <LinkField
              label={text.teacher.challenge.link}
              path={`/${showsClue ? "?clue=shown" : ""}#game=${made.token}`}
              isPrimary
            />
          </div>
        )}
      </div>
    </form>
  );
}
