import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../core/contract/replies.ts";
import { focusMain } from "../platform/navigation.ts";
import type { PlayerMove } from "../session/client.ts";

export interface Typing {
  /** Whether letters spell a word in the field, as opposed to being guessed one by one. */
  isWord: boolean;
  draft: string;
  setDraft(text: string): void;
  setWholeWord(isOn: boolean): void;
  press(letter: string): void;
  erase(): void;
  submit(): void;
  pass(): void;
}

/** One handler for the real keyboard, the on-screen keys and the guess field. `turn` is null once the game is over. */
export function useTyping(turn: Game["turn"], play: (move: PlayerMove) => void, takesTurns: boolean): Typing {
  const [draft, setDraft] = useState("");
  const [isWholeWord, setIsWholeWord] = useState(false);
  const isWord = isWholeWord || turn === "word";

  const typing: Typing = {
    isWord,
    draft,
    setDraft,
    setWholeWord(isOn) {
      setIsWholeWord(isOn);
      if (!isOn) setDraft("");
    },
    press(letter) {
      if (isWord) setDraft((text) => text + letter);
      else play({ type: "letter", guess: letter });
    },
    erase: () => setDraft((text) => text.replace(/.\p{M}*$/u, "")),
    submit() {
      // An empty word would pass, and many people follow each letter with Enter. Only the Pass button passes.
      if (turn === "word" && !draft.trim()) return;
      play({ type: isWord ? "word" : "letter", guess: draft });
      setDraft("");
      // The next team starts with the letters.
      if (takesTurns && draft.trim()) setIsWholeWord(false);
    },
    pass() {
      play({ type: "word", guess: "" });
      setDraft("");
    },
  };

  const latest = useRef<Typing>(null);
  latest.current = turn ? typing : null;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => void (latest.current && onKey(event, latest.current));
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  return typing;
}

/** It is a shortcut, or belongs to an IME or to a dialog. */
export function isBusyKey(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  return isShortcut || event.isComposing || document.querySelector("dialog") !== null;
}

function onKey(event: KeyboardEvent, typing: Typing): void {
  const target = event.target as HTMLElement;
  if (isBusyKey(event)) return;
  if (event.key === "Escape") {
    typing.setWholeWord(false);
    focusMain();
  }
  if (target.matches("input")) return;

  const pass = typing.isWord && document.getElementById("pass");
  const isOnControl = target.matches("a, button");
  const isPartOfWord = typing.isWord && event.key.length === 1 && !(event.key === " " && isOnControl);
  if (/^\p{L}\p{M}*$/u.test(event.key) || isPartOfWord) {
    if (!event.repeat) typing.press(event.key);
    // So that an Enter that follows does not press whichever button was used last.
    focusMain();
  } else if (pass && event.key === "Tab" && !event.shiftKey && target.matches("main")) pass.focus();
  else if (typing.isWord && event.key === "Backspace") typing.erase();
  else if (typing.isWord && event.key === "Enter" && !isOnControl) typing.submit();
  else return;
  event.preventDefault();
}
