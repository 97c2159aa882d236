import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { navigate } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { Scoreboard } from "./Scores.tsx";
import type { TeamGame } from "./team-game.ts";

/** Starts a new match at an address. It asks first if one was left half way there, perhaps by another class. */
export function NewMatch({ game, address }: { game: TeamGame; address: string }): JSX.Element | null {
  const { match } = game;
  const isUnderWay = !match.isEnded && match.words.some(({ turns }) => turns.length > 0);
  const goOn = (): void => navigate(address, "replaceState");
  function startAgain(): void {
    game.startAgain();
    goOn();
  }
  useLayoutEffect(() => void (isUnderWay || startAgain()), []);

  if (!isUnderWay) return null;
  return (
    <div class="teams">
      <Scoreboard match={match} />
      <div class="no-board">
        <h1>{text.pupil.teams.unfinished}</h1>
        <div class="row even">
          <button type="button" class="button" onClick={goOn}>
            {text.pupil.teams.goOn}
          </button>
          <button type="button" class="button primary" onClick={startAgain}>
            {text.pupil.teams.newGame}
          </button>
        </div>
      </div>
    </div>
  );
}
