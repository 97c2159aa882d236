import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { segments } from "../../../core/base/text.ts";
import { saysSomething } from "../../../core/words/clue.ts";
import { formsOf } from "../../../core/words/forms.ts";
import { isSpelling, type Mark } from "../../../core/words/spelling.ts";
import { focusMain } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { Ending } from "../Ending.tsx";
import { spokenForm, useVoice } from "../Hear.tsx";
import type { GameProps } from "../views.ts";
import { spokenClue } from "../wording.ts";
import { Pen } from "../writing/Pen.tsx";
import { Cue, HearButtons, Status, spokenMarks, TrueSpelling, Written } from "../writing/parts.tsx";

/** A prompt, a field and keys. After her last wrong try she copies the word once, which is not scored. */
export function SpellScreen({ plan, saved, trouble, appearance, controller, onSummary }: GameProps): JSX.Element {
  const { view, outbox, notice } = saved;
  const { spell: sentences } = text.learner;
  const [draft, setDraft] = useState("");
  const [copying, setCopying] = useState<"wrong" | "done">();
  const [isCovered, setCovered] = useState(view.misses > 0);
  const [isDeaf, setDeaf] = useState(false);
  const voice = useVoice(view.language);

  const isPlaying = view.status === "playing";
  const mustCopy = view.status === "lost" && copying !== "done" && plan.place !== "teams";
  const word = isPlaying ? (view.prompt?.kind === "clue" ? undefined : view.prompt?.text) : view.spelling.join("");
  const hasClue = saysSomething(view.clue);
  const isHeard = view.prompt?.kind === "hear" && voice && !voice.hasFailed && !isDeaf;
  const isLooked = view.prompt?.kind === "look" || (view.prompt?.kind === "hear" && !isHeard && !hasClue);
  const parts = spokenForm(word ?? "", view.language);
  const lastTry = view.wrongWords.at(-1);

  // With a clue to read, a room full of tablets need not all speak up.
  useEffect(() => void (isPlaying && isHeard && !hasClue && voice.say(parts)), [Boolean(voice)]);
  useLayoutEffect(() => setDraft(""), [isPlaying]);

  function submit(): void {
    if (isPlaying) {
      if (outbox.length === 0) controller.play({ type: "word", guess: draft });
      return;
    }
    const strictness = { language: view.language, capitals: view.prompt?.capitals };
    setCopying(isSpelling(draft, formsOf(word ?? ""), strictness) ? "done" : "wrong");
  }

  function statusLine(): string {
    if (view.status === "won")
      return view.misses === 0 && saved.learning?.isSpeltToday !== false
        ? text.learner.rightAtOnce
        : text.learner.right;
    if (!isPlaying) return !mustCopy ? sentences.thisIsHow : copying === "wrong" ? sentences.copyAgain : sentences.copy;
    if (notice?.type === "outcome" && notice.outcome.kind === "repeat") return text.player.repeat(notice.outcome.guess);
    if (view.marks) return `${text.learner.notQuite} ${adviceOn(view.marks, view.signs)}`;
    return isLooked ? sentences.look : isHeard ? sentences.hear : sentences.clue;
  }

  return (
    <div class={`writing ${view.status}`}>
      <Cue game={view}>
        {word &&
          isPlaying &&
          isLooked &&
          (isCovered ? <p class="covered">{sentences.covered}</p> : <TrueSpelling game={view} word={word} />)}
        {word && !isPlaying && (
          <TrueSpelling game={view} word={word} against={view.status === "lost" ? lastTry : undefined} />
        )}
        {view.marks && view.status !== "won" && copying !== "done" && (
          <Written language={view.language} marks={view.marks} kind="hers" />
        )}
        {view.otherAnswers.length > 0 && <p class="also">{sentences.also(view.otherAnswers.join(", "))}</p>}
        {word && voice && !voice.hasFailed && !mustCopy && <HearButtons voice={voice} parts={parts} />}
      </Cue>
      <Status saved={saved} trouble={trouble} own={statusLine()}>
        {isPlaying
          ? view.marks
            ? spokenMarks(view.marks)
            : spokenClue(view)
          : `${word}: ${segments(word ?? "").join(", ")}`}
      </Status>
      {isPlaying || mustCopy ? (
        <Pen
          game={view}
          isAlphabetical={appearance.alphabetical}
          label={isPlaying ? sentences.field : sentences.copyField}
          buttonLabel={text.learner.check}
          value={draft}
          onChange={(typed) => {
            setDraft(typed);
            setCovered(true);
          }}
          onSubmit={submit}
        >
          {isPlaying && (
            <div class="row aids">
              {isHeard && !hasClue && (
                <button
                  type="button"
                  class="link"
                  onClick={() => {
                    setDeaf(true);
                    setCovered(false);
                    focusMain();
                  }}
                >
                  {sentences.cannotHear}
                </button>
              )}
              {(!isLooked || isCovered) && (
                <button type="button" class="link" onClick={() => controller.play({ type: "give-up" })}>
                  {text.learner.showMe}
                </button>
              )}
            </div>
          )}
        </Pen>
      ) : (
        <Ending plan={plan} saved={saved} onNext={() => controller.dealNext()} onSummary={onSummary} />
      )}
    </div>
  );
}

/** Says in words what the marks show. `signs` are the list's keys beyond its alphabet. */
function adviceOn(marks: Mark[], signs: string[]): string {
  const kinds = new Set(marks.flatMap(({ mark }) => (mark === "right" ? [] : mark)));
  const [kind] = kinds;
  const count = marks.filter(({ mark }) => mark !== "right").length;
  const { advice } = text.learner.spell;
  if (!kind || kinds.size > 1) return advice.several;
  // A mark does not say what is missing, which may be the apostrophe of "don't".
  return kind === "missing" && signs.some((sign) => /[\p{P}\s]/u.test(sign)) ? advice.missingSign : advice[kind](count);
}
