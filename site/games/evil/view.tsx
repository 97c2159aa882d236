import { keyFor } from "../../session/turn.ts";
import { text } from "../../text/text.ts";
import { hangmanView } from "../hangman/view.ts";
import type { View } from "../views.ts";

export const evilView: View = {
  message(saved, cased) {
    const { candidates, moves, answer } = saved.view;
    const isAboutToDodge = candidates !== 1 && moves.length === 0 && !answer;
    return isAboutToDodge ? text.player.remarks.evilWarning : hangmanView.message(saved, cased);
  },
  Notes: ({ game: { candidates } }) =>
    candidates ? (
      <p key={candidates} class="steps fitting">
        {text.player.remarks.wordsFit(candidates)}
      </p>
    ) : null,
  standing: ({ candidates }) => (candidates ? `${text.player.remarks.wordsFit(candidates)}.` : ""),
  hintNote: () => text.explorer.hints.evilNote,
  Afterword({ game, cased }) {
    const { evil } = text.explorer.review;
    if (game.dodged.length === 0) return <p>{evil.neverDodged}</p>;
    return (
      <div class="dodged">
        <p>{evil.dodged}</p>
        <ul>
          {game.dodged.map(({ word, spelling, guess }) => (
            <li key={word}>
              <span class="unseen">{evil.slip(word, guess)}</span>
              <bdi lang={game.language} aria-hidden="true">
                {Array.from(cased(word, spelling), (letter, at) =>
                  keyFor(letter, game) === guess ? <mark key={at}>{letter}</mark> : letter,
                )}
              </bdi>
            </li>
          ))}
        </ul>
      </div>
    );
  },
};
