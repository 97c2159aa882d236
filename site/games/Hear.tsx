import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../core/contract/replies.ts";
import { voiceFor } from "../platform/voices.ts";
import { language, text } from "../text/text.ts";
import { partsOf, piecesOf } from "./Clue.tsx";
import "./voice.css";

/** A little slower than talk, for a learner. */
const RATE = 0.85;
export function HearClue({ game: { clue, clueLanguage } }: { game: Game }): JSX.Element | null {
  const words = piecesOf(partsOf(clue).words).map(
    (piece) => ({ text: piece.text, picture: "", blank: "…" })[piece.kind],
  );
  if (!clueLanguage) return null;
  return (
    <Hear words={words.join("")} language={clueLanguage} label={text.player.voice.hearClue} isLabelShown={false} />
  );
}

export function HearWord({ game: { answer, language } }: { game: Game }): JSX.Element {
  // A voice spells out a word in capitals.
  const word = answer?.toLocaleLowerCase(language) ?? "";
  return <Hear words={word} language={language} label={text.player.voice.hearWord} isLabelShown />;
}

function readers(): string[] {
  return [language.value.tag, ...navigator.languages];
}

interface Props {
  words: string;
  language: string;
  label: string;
  isLabelShown: boolean;
}

function Hear({ words, language, label, isLabelShown }: Props): JSX.Element | null {
  const voice = voiceFor(useVoices(), language, readers());
  const [hasFailed, setFailed] = useState(false);
  if (!voice || !/[\p{L}\p{N}]/u.test(words)) return null;

  function speak(): void {
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice?.lang, rate: RATE });
    utterance.onerror = ({ error }) => setFailed(error !== "canceled" && error !== "interrupted");
    setFailed(false);
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

  return (
    <>
      <button type="button" class="link hear" onClick={speak}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12" />
        </svg>
        <span class={isLabelShown ? undefined : "unseen"}>{label}</span>
      </button>
      {hasFailed && (
        <span class="unheard" role="alert">
          {text.player.voice.failed}
        </span>
      )}
    </>
  );
}

/** Browsers list their voices late. What is being said stops with its game. */
function useVoices(): SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  useEffect(() => {
    if (!globalThis.speechSynthesis) return;
    const update = (): void => setVoices(speechSynthesis.getVoices());
    update();
    // Before Safari 16 it sends no events, and has its voices at once.
    speechSynthesis.addEventListener?.("voiceschanged", update);
    return () => {
      speechSynthesis.removeEventListener?.("voiceschanged", update);
      speechSynthesis.cancel();
    };
  }, []);
  return voices;
}
