import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MODE_TRAITS, type Mode } from "../../../core/contract/names.ts";
import { FullScreen } from "../../classroom/FullScreen.tsx";
import { TEAM_COUNTS, TeamCounts } from "../../classroom/TeamCounts.tsx";
import { Play } from "../../games/Play.tsx";
import { focusMain } from "../../platform/navigation.ts";
import { type GameAddress, type RouteTo, withQuery } from "../../platform/routes.ts";
import { ownWordsAt } from "../../session/own-words.ts";
import { askedBy, type Plan, planOf } from "../../session/plan.ts";
import { text } from "../../text/text.ts";
import { canUndo } from "./match.ts";
import { Renaming, Scoreboard, Standings } from "./Scores.tsx";
import { type TeamGame, teamGameAt } from "./team-game.ts";
import "../../ui/page.css";
import "./teams.css";
import { useLayoutEffect } from "preact/hooks";
import { navigate } from "../../platform/navigation.ts";

/** A list's ordinary game, with a score around it. */
export function Teams({ game: address, count, isNewMatch }: RouteTo<"teams">): JSX.Element {
  if (!TEAM_COUNTS.includes(count)) {
    return (
      <div class="page">
        <h1>{text.pupil.teams.wrongCount}</h1>
        <TeamCounts path={address.path} query={address.query} />
      </div>
    );
  }
  const plan = planOfTeams(address, count);
  const game = teamGameAt(plan.key, count);
  if (isNewMatch) return <NewMatch game={game} address={withQuery(address.path, address.query)} />;
  return <TeamScreen plan={plan} game={game} address={address} />;
}

function TeamScreen({ plan, game, address }: { plan: Plan; game: TeamGame; address: GameAddress }): JSX.Element {
  const [isRenaming, setRenaming] = useState(false);
  const { match, controller } = game;
  const isUndoable = canUndo(match, controller.state().saved);

  function setEnded(isEnded: boolean): void {
    game.change({ isEnded });
    focusMain();
  }

  function undo(): void {
    if (isUndoable) game.undo();
    // Or the Enter of the next whole word would undo again.
    focusMain();
  }

  function startAgain(): void {
    game.startAgain();
    focusMain();
  }

  return (
    <div class="teams">
      {match.isEnded ? (
        <Standings match={match} />
      ) : (
        <>
          <Scoreboard match={match} />
          <Play
            plan={plan}
            controller={controller}
            keyboard={Object.fromEntries(address.query)}
            onSummary={() => setEnded(true)}
          />
        </>
      )}
      <div class="team-tools">
        {match.isEnded ? (
          <>
            <button type="button" class="button" onClick={() => setEnded(false)}>
              {text.pupil.teams.goOn}
            </button>
            <button type="button" class="button primary" onClick={startAgain}>
              {text.pupil.teams.newGame}
            </button>
            {!address.isEmbedded && (
              <a class="button" href="/teach">
                {text.pupil.teams.leave}
              </a>
            )}
          </>
        ) : (
          <>
            <button type="button" class="link" aria-disabled={!isUndoable} onClick={undo}>
              {text.pupil.teams.undo}
            </button>
            <button type="button" class="link" onClick={() => setRenaming(true)}>
              {text.pupil.teams.rename}
            </button>
            <button type="button" class="link" onClick={() => setEnded(true)}>
              {text.pupil.teams.end}
            </button>
          </>
        )}
        <FullScreen />
      </div>
      {isRenaming && <Renaming game={game} onClose={() => setRenaming(false)} />}
    </div>
  );
}

/** Teams play a game whose every guess is a turn, and otherwise Hangman. The other options of the address hold. */
function planOfTeams(address: GameAddress, count: number): Plan {
  const plain = { ...address, query: new URLSearchParams(address.query) };
  if (!MODE_TRAITS[plain.query.get("mode") as Mode]?.isWritten) plain.query.delete("mode");
  const own = address.own && ownWordsAt(address.own);
  const key = `teams:${count}:${askedBy(plain).key}${address.own ? `,${own?.matchId ?? own?.id}` : ""}`;
  return { ...planOf(plain, own), key, place: "teams" };
}

/** Starts a new match at an address. It asks first if one was left half way there, perhaps by another class. */
function NewMatch({ game, address }: { game: TeamGame; address: string }): JSX.Element | null {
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
