import type { JSX } from "preact";
import { LIMITS, ROOM_LIMITS } from "../../../core/base/limits.ts";
import { type ActivityName, MODE_TRAITS, type Mode } from "../../../core/contract/names.ts";
import { promptsFor } from "../../classroom/teaching.ts";
import type { Teaching } from "../../platform/settings.ts";
import { text } from "../../text/text.ts";
import { Choice, Count, KeyboardChoices } from "../../ui/forms.tsx";

interface Props {
  offered: ActivityName[];
  /** Only the settings that its activity has. */
  value: Teaching & { activity: ActivityName };
  words: { size?: number; usualSize: number; isOfTranslations: boolean };
  hasSize: boolean;
  onChange(changes: Teaching): void;
}

export function Options({ offered, value, words, hasSize, onChange }: Props): JSX.Element {
  const { setup, activities } = text.teacher;
  const { activity } = value;
  const prompts = promptsFor(activity);
  const usualPrompt = activity === "learn" && !words.isOfTranslations ? "hear" : prompts[0];
  const mostWords = Math.min(words.size ?? ROOM_LIMITS.words, ROOM_LIMITS.words);
  const check = (name: "capitals" | "reverse"): JSX.Element => (
    <label class="check">
      <input type="checkbox" checked={value[name] ?? false} onChange={() => onChange({ [name]: !value[name] })} />
      {setup[name]}
    </label>
  );
  return (
    <>
      <Choice
        legend={setup.activity}
        options={activities}
        offered={offered}
        value={activity}
        onChange={(chosen) => onChange({ activity: chosen, ...(chosen === "test" && { prompt: undefined }) })}
      />
      <p class="note">{setup.about[activity]}</p>
      {words.isOfTranslations && check("reverse")}
      <details>
        <summary>{setup.more}</summary>
        <div class="settings">
          {usualPrompt && (
            <Choice
              legend={setup.prompt}
              options={setup.prompts}
              offered={prompts}
              value={value.prompt ?? usualPrompt}
              onChange={(prompt) => onChange({ prompt })}
            />
          )}
          {usualPrompt && check("capitals")}
          {value.clue && (
            <Choice
              legend={setup.clue}
              options={setup.clues}
              offered={hasSize ? undefined : ["shown", "asked"]}
              value={!hasSize && value.clue === "never" ? "asked" : value.clue}
              onChange={(clue) => onChange({ clue })}
            />
          )}
          <div class="fields">
            <KeyboardChoices value={value} hasLetters={!usualPrompt} onChange={onChange} />
          </div>
          <div class="row counts">
            {"maxMisses" in value && !MODE_TRAITS[activity as Mode].isWritten && (
              <Count
                label={setup.misses}
                most={LIMITS.maxMisses}
                value={value.maxMisses ?? MODE_TRAITS[activity as Mode].usualMisses ?? 1}
                onChange={(maxMisses) => onChange({ maxMisses })}
              />
            )}
            {hasSize && (
              <Count
                label={setup.size}
                most={mostWords}
                value={Math.min(value.size ?? words.usualSize, mostWords)}
                onChange={(size) => onChange({ size })}
              />
            )}
          </div>
        </div>
      </details>
    </>
  );
}
