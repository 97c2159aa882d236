import type { JSX } from "preact";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";

export function Help({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <h3>Hangman</h3>
      <p>
        Tap or type a letter. A right one shows wherever it occurs. A wrong letter or word is a miss, and seven misses
        lose. Repeats are free, and so is the clue.
      </p>
      <h3>Guess the Word</h3>
      <p>Pick a letter, then name the word or pass. You cannot lose: get it in as few guesses as you can.</p>
      <h3>Evil</h3>
      <p>Hangman against a cheat. It swaps the word to dodge your guesses, but never goes back on what it has shown.</p>
      <h3>Daily word</h3>
      <p>One word for everyone, new at your midnight. Solve it every day to build a streak.</p>
      <p class="note">Tap the title above the picture to change the game, the words or the picture.</p>
    </Dialog>
  );
}
