import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../../core/contract/replies.ts";
import { saysSomething } from "../../../core/words/clue.ts";
import { type Mark, marksFor } from "../../../core/words/spelling.ts";
import { text } from "../../text/text.ts";
import { ClueText, PictureClue } from "../Clue.tsx";
import { partsOf } from "../clue-parts.ts";
import { Speaker, type Voice } from "../Hear.tsx";
import { isBusyKey } from "../use-typing.ts";
import { type GameProps, messageOn } from "../views.ts";
import { type Casing, troubleLine } from "../wording.ts";
import "./writing.css";

// What the screens of Spell it, Unscramble and Learn's cards share.

/** The clue, which is the question. */
export function Cue({ game, children }: { game: Game; children?: ComponentChildren }): JSX.Element {
  const { picture } = partsOf(game.clue);
  // Once she may see the word, it fills its sentence's gap.
  const clue = game.answer && game.clue ? game.clue.replace(/_{2,}/, () => game.spelling.join("")) : game.clue;
  return (
    <div class="cue">
      {picture && <PictureClue picture={picture} />}
      {saysSomething(clue) && <ClueText clue={clue} tag={game.clueLanguage} />}
      {children}
    </div>
  );
}

interface WordProps {
  language: string;
  marks: Mark[];
  /** In place of the letters' names and their marks. */
  label?: string;
  kind: "true" | "hers";
}

/** Letters in one run, so that scripts which join them still do. Each mark has a shape as well as a colour. */
export function Written({ language, marks, label, kind }: WordProps): JSX.Element {
  return (
    <p
      class={`written ${kind}`}
      role="img"
      aria-label={label ?? spokenMarks(marks)}
      style={{ "--length": Math.min(marks.length, 16) }}
    >
      <bdi lang={language} translate={false}>
        {marks.map(({ typed, mark }, at) => (
          <span key={at} class={mark}>
            {typed}
          </span>
        ))}
      </bdi>
    </p>
  );
}

export function spokenMarks(marks: Mark[]): string {
  const spoken = marks.map(({ typed, mark }) => {
    const name = typed === " " ? text.player.space : typed;
    return mark === "right" ? name : text.learner.marks[mark](name);
  });
  return spoken.join(", ");
}

/** A word as its author wrote it. `against` is her own try, whose differences are picked out. */
export function TrueSpelling({ game, word, against }: { game: Game; word: string; against?: string }): JSX.Element {
  const strictness = { language: game.language, capitals: game.prompt?.capitals };
  const marks = marksFor(word, [against ?? word], strictness).flatMap(({ typed, mark }): Mark[] =>
    typed ? [{ typed, mark: mark === "right" ? mark : "wrong" }] : [],
  );
  const letters = marks.map(({ typed }) => (typed === " " ? text.player.space : typed));
  return (
    <Written
      language={game.language}
      marks={marks}
      kind="true"
      label={text.player.board(`${word}: ${letters.join(", ")}`)}
    />
  );
}

/** The line that says how it is going. `children` are said after it by a screen reader. */
export function Status({
  saved,
  trouble,
  own,
  children,
}: Pick<GameProps, "saved" | "trouble"> & { own: string; children?: ComponentChildren }): JSX.Element {
  const cased: Casing = (capitals) => capitals;
  return (
    <p class={`message ${saved.view.status}`} role="status">
      <span
        key={saved.notice?.id}
        class={(saved.outbox.length > 0 || saved.askedFor) && !trouble ? "waiting" : undefined}
      >
        {trouble ? troubleLine(trouble) : messageOn(saved, cased, own)}
      </span>{" "}
      <span class="unseen">{children}</span>
    </p>
  );
}

export function HearButtons({ voice, parts }: { voice: Voice; parts: string[] }): JSX.Element {
  return (
    <div class="row hearing">
      <button type="button" class="button" onClick={() => voice.say(parts)} onMouseDown={keepFocus}>
        <Speaker />
        {text.explorer.voice.hearWord}
      </button>
      <button type="button" class="button" onClick={() => voice.say(parts, "slow")} onMouseDown={keepFocus}>
        {text.learner.slowly}
      </button>
    </div>
  );
}

/** A tap on a key or a speaker must not take the caret out of the field. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  window.focus();
}

/** Gives the keys that are pressed outside any field or dialog, and are no shortcuts. */
export function useLooseKeys(onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent): void {
      if (!isBusyKey(event) && !(event.target as Element).matches("input")) latest.current(event);
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
