import {
  type ComponentChildren,
  type ComponentProps,
  createContext,
  type FunctionComponent,
  type JSX,
  type RefObject,
} from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { StepKind } from "../../../core/learning/schedule.ts";
import { takeFocus } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { spokenForm, useVoice } from "../Hear.tsx";
import { Play } from "../Play.tsx";
import { Confetti } from "../pictures/Celebration.tsx";
import { ScrambleScreen } from "../scramble/ScrambleScreen.tsx";
import { SpellScreen } from "../spell/SpellScreen.tsx";
import type { GameProps } from "../views.ts";
import { troubleLine } from "../wording.ts";
import { Cue, HearButtons, Status, TrueSpelling } from "../writing/parts.tsx";
import { Garden } from "./Garden.tsx";
import "./learn.css";

interface Props extends Omit<ComponentProps<typeof Play>, "note" | "screenOf"> {
  /** Ways elsewhere, for between the games. */
  children?: ComponentChildren;
  /** Whose round it is, where several children share the device. */
  whose?: ComponentChildren;
}

const Ways = createContext<ComponentChildren>(undefined);

/** Its games load with it, so that an outage in the middle of a round stops none of them. */
const SCREENS: Record<StepKind, FunctionComponent<GameProps> | undefined> = {
  card: Card,
  rest: Rest,
  spell: SpellScreen,
  scramble: ScrambleScreen,
  hangman: undefined,
};

/** Learn, on a link or in a class: the ordinary games, with cards and rests between them. */
export function LearnPlay({ children, whose, ...props }: Props): JSX.Element {
  const learning = props.controller.state().saved?.learning;
  const note = learning && learning.step !== "rest" && (
    <div class="journey">
      <progress value={learning.round} aria-label={text.learner.thisRound} />
      {learning.learnt > 0 && <p>{text.learner.learnt(learning.learnt, learning.size)}</p>}
      {learning.step !== "card" && whose}
    </div>
  );
  return (
    <Ways.Provider value={children}>
      {/* She is to write the words, and so sees them as they are written. */}
      <Play
        {...props}
        keyboard={{ ...props.keyboard, letters: props.keyboard.letters ?? "small" }}
        note={note}
        screenOf={({ learning }) => learning && SCREENS[learning.step]}
      />
    </Ways.Provider>
  );
}

function useFocused(): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => takeFocus(button.current), []);
  return button;
}

/** A new word: its spelling, its clue and its sound. */
function Card({ saved, trouble, controller }: GameProps): JSX.Element {
  const { view } = saved;
  const word = view.spelling.join("");
  const voice = useVoice(view.language);
  return (
    <div class="writing">
      <Status saved={saved} trouble={trouble} own={text.learner.newWord} />
      <Cue game={view}>
        <div id="new-word">
          <TrueSpelling game={view} word={word} />
        </div>
        {voice && !voice.hasFailed && <HearButtons voice={voice} parts={spokenForm(word, view.language)} />}
      </Cue>
      <div class="row ending">
        <button type="button" class="button" onClick={() => controller.dealNext("known")}>
          {text.learner.knowIt}
        </button>
        <button
          ref={useFocused()}
          type="button"
          class="button primary"
          aria-describedby="new-word"
          onClick={() => controller.dealNext()}
        >
          {text.learner.next}
        </button>
      </div>
      {useContext(Ways)}
    </div>
  );
}

/** The end of a round. */
function Rest({ saved, trouble, controller }: GameProps): JSX.Element | null {
  const [button, ways] = [useFocused(), useContext(Ways)];
  const { learning, view } = saved;
  if (!learning) return null;
  const { rest } = text.learner;
  const stage = learning.learnt === learning.size ? "allLearnt" : learning.hasMore ? "more" : "doneToday";
  return (
    <div class="writing resting">
      <div role="status">
        <h2>{rest[stage].title}</h2>
        <p>{trouble ? troubleLine(trouble) : rest[stage].about}</p>
      </div>
      <Garden learning={learning} language={view.language} />
      {learning.hasMore && (
        <div class="row ending">
          <button ref={button} type="button" class="button primary" onClick={() => controller.dealNext()}>
            {rest.nextRound}
          </button>
        </div>
      )}
      {ways}
      {!learning.hasMore && <Confetti />}
    </div>
  );
}
