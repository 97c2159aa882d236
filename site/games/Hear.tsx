import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../core/contract/replies.ts";
import { alternativesIn } from "../../core/words/forms.ts";
import { voiceFor } from "../platform/voices.ts";
import { language, text } from "../text/text.ts";
import "./voice.css";

/** A little slower than talk, for a learner, and slower still when she asks. */
const RATES = { usual: 0.85, slow: 0.5 };
/** In milliseconds, for the gap in a sentence. */
const GAP = 700;

export interface Voice {
  /** Says the parts, with a pause between each and the next. */
  say(parts: string[], pace?: keyof typeof RATES): void;
  /** A device may list a voice that it does not have. */
  hasFailed: boolean;
}

/** Undefined if the device has no voice for this language. What is being said stops with its screen. */
export function useVoice(tag: string | null): Voice | undefined {
  const listed = (): SpeechSynthesisVoice[] => globalThis.speechSynthesis?.getVoices() ?? [];
  const [voices, setVoices] = useState(listed);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const update = (): void => setVoices(listed());
    // Browsers list their voices late. Before Safari 16 there are no events, and it has its voices at once.
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", update);
    update();
    return () => {
      globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", update);
      hush();
    };
  }, []);

  const voice = tag && voiceFor(voices, tag, [language.value.tag, ...navigator.languages]);
  if (!voice) return undefined;
  const say: Voice["say"] = ([part = "", ...rest], pace = "usual") => {
    hush();
    setFailed(false);
    const goOn = (): void => {
      if (rest.length > 0) pausing = setTimeout(() => say(rest, pace), GAP);
    };
    if (!hasSound(part)) return goOn();
    const utterance = Object.assign(new SpeechSynthesisUtterance(part), { voice, lang: voice.lang, rate: RATES[pace] });
    utterance.onend = goOn;
    // A browser may refuse to speak before the first tap.
    utterance.onerror = ({ error }) => setFailed(!["canceled", "interrupted", "not-allowed"].includes(error));
    speechSynthesis.speak(utterance);
  };
  return { say, hasFailed };
}

let pausing: ReturnType<typeof setTimeout> | undefined;

function hush(): void {
  clearTimeout(pausing);
  globalThis.speechSynthesis?.cancel();
}

function hasSound(words: string): boolean {
  return /[\p{L}\p{N}]/u.test(words);
}

/** A voice spells out a word in capitals, and reads out a slash. */
export function spokenForm(word: string, tag: string): string[] {
  return alternativesIn(word).map((one) => one.toLocaleLowerCase(tag));
}

export function HearClue({ parts, tag }: Pick<Props, "parts" | "tag">): JSX.Element | null {
  return <Hear parts={parts} tag={tag} label={text.explorer.voice.hearClue} isLabelShown={false} />;
}

export function HearWord({ game: { answer, language } }: { game: Game }): JSX.Element {
  return (
    <Hear parts={spokenForm(answer ?? "", language)} tag={language} label={text.explorer.voice.hearWord} isLabelShown />
  );
}

interface Props {
  parts: string[];
  tag: string | null;
  label: string;
  isLabelShown: boolean;
}

function Hear({ parts, tag, label, isLabelShown }: Props): JSX.Element | null {
  const voice = useVoice(tag);
  if (!voice || !parts.some(hasSound)) return null;
  return (
    <>
      <button type="button" class="link hear" onClick={() => voice.say(parts)}>
        <Speaker />
        <span class={isLabelShown ? undefined : "unseen"}>{label}</span>
      </button>
      {voice.hasFailed && (
        <span class="unheard" role="alert">
          {text.explorer.voice.failed}
        </span>
      )}
    </>
  );
}

export function Speaker(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12" />
    </svg>
  );
}
