import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "../../core/contract/replies.ts";
import { focusMain } from "../navigation.ts";
import type { Session } from "./session.ts";

export interface Typing {
  /** Whether letters spell a word in the field, as opposed to being guessed one by one. */
  isWord: boolean;
  draft: string;
  setDraft(text: string): void;
  setWholeWord(isOn: boolean): void;
  press(letter: string): void;
  erase(): void;
  submit(text?: string): void;
}

/** One handler for the real keyboard, the on-screen keys and the guess field. */
export function useTyping(session: Session, game: GameView): Typing {
  const [draft, setDraft] = useState("");
  const [isWholeWord, setIsWholeWord] = useState(false);
  const isWord = isWholeWord || isWordDue(session, game);

  const typing: Typing = {
    isWord,
    draft,
    setDraft,
    setWholeWord(isOn) {
      setIsWholeWord(isOn);
      setDraft("");
    },
    press(letter) {
      if (isWord) setDraft((text) => text + letter);
      else session.do({ type: "guess", letter });
    },
    erase: () => setDraft((text) => text.replace(/.\p{M}*$/u, "")),
    submit(text = draft) {
      session.do(isWord ? { type: "guess", word: text } : { type: "guess", letter: text });
      typing.setWholeWord(false);
      if (isWholeWord) focusMain();
    },
  };

  const latest = useRef(typing);
  latest.current = typing;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event, latest.current);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  useLayoutEffect(() => typing.setWholeWord(false), [game.status]);
  return typing;
}

/** A quick typist is ahead of the server, so a guess still on its way counts as having taken its turn. */
function isWordDue({ waiting }: Session, game: GameView): boolean {
  const last = waiting.findLast((action) => action.type === "guess");
  if (game.mode !== "guess-the-word" || !last) return game.turn === "word";
  return /^\p{L}\p{M}*$/u.test(last.letter ?? "") && !game.guessed.includes(last.letter?.toUpperCase() ?? "");
}

function onKey(event: KeyboardEvent, typing: Typing): void {
  const target = event.target as HTMLElement;
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (isShortcut || event.isComposing || document.querySelector("dialog")) return;
  if (event.key === "Escape") {
    typing.setWholeWord(false);
    focusMain();
  }
  if (target.matches("input")) return;

  const isOnControl = target.matches("a, button");
  const isPartOfWord = typing.isWord && event.key.length === 1 && !(event.key === " " && isOnControl);
  if (/^\p{L}\p{M}*$/u.test(event.key) || isPartOfWord) {
    if (!event.repeat) typing.press(event.key);
    // So that the Enter that follows sends the word, and does not press some button.
    if (typing.isWord) focusMain();
  } else if (typing.isWord && event.key === "Backspace") typing.erase();
  else if (typing.isWord && event.key === "Enter" && !isOnControl) typing.submit();
  else return;
  event.preventDefault();
}
