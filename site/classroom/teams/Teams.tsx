import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ownWordsAt } from "../../lesson/own-words.ts";
import { focusMain } from "../../navigation.ts";
import { Play, type PlayDialog } from "../../play/Play.tsx";
import { type Plan, planFor } from "../../state/plan.ts";
import { text } from "../../text/teams.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { FullScreen } from "../FullScreen.tsx";
import { canUndo, TEAM_COUNTS } from "./match.ts";
import { Scoreboard, Standings } from "./Scores.tsx";
import { type TeamGame, teamGameAt } from "./team-game.ts";
import "./teams.css";

const LONGEST_NAME = 20;

/** A list's ordinary game, with a score around it. */
export function Teams({ address }: { address: URL }): JSX.Element {
  const [isRenaming, setRenaming] = useState(false);
  const count = Number(address.searchParams.get("teams"));
  if (!TEAM_COUNTS.includes(count)) return <WrongCount address={address} />;

  const plan = planOfTeams(address, count);
  const game = teamGameAt(plan.key, count);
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

  // The one dialog that a game with no way out asks for is its summary, which here is the standings.
  const showStandings = (_: PlayDialog | undefined): void => setEnded(true);
  return (
    <div class="teams">
      {match.isEnded ? (
        <Standings match={match} />
      ) : (
        <>
          <Scoreboard match={match} />
          <Play plan={plan} controller={controller} dialog={undefined} setDialog={showStandings} />
        </>
      )}
      <div class="team-tools">
        {match.isEnded ? (
          <>
            <button type="button" class="button" onClick={() => setEnded(false)}>
              {text.goOn}
            </button>
            <button type="button" class="button primary" onClick={startAgain}>
              {text.newGame}
            </button>
            {!address.pathname.startsWith("/embed/") && (
              <a class="button" href="/create">
                {text.leave}
              </a>
            )}
          </>
        ) : (
          <>
            <button type="button" class="link" aria-disabled={!isUndoable} onClick={undo}>
              {text.undo}
            </button>
            <button type="button" class="link" onClick={() => setRenaming(true)}>
              {text.rename}
            </button>
            <button type="button" class="link" onClick={() => setEnded(true)}>
              {text.end}
            </button>
          </>
        )}
        <FullScreen />
      </div>
      {isRenaming && <Renaming game={game} onClose={() => setRenaming(false)} />}
    </div>
  );
}

/** Teams play Hangman, whose every guess is a turn. The other options of the address hold. */
function planOfTeams(address: URL, count: number): Plan {
  const plain = new URL(address.pathname + address.search, address);
  plain.searchParams.delete("mode");
  const plan = planFor(plain, undefined, ownWordsAt);
  return { ...plan, key: `teams:${count}:${plan.key}`, place: "teams" };
}

function Renaming({ game, onClose }: DialogProps & { game: TeamGame }): JSX.Element {
  const { names } = game.match;
  const rename = (team: number, name: string): void =>
    game.change({ names: names.map((old, at) => (at === team ? name : old)) });
  const actions = (
    <button type="button" class="button primary" onClick={onClose}>
      {text.done}
    </button>
  );
  return (
    <Dialog title={text.rename} onClose={onClose} actions={actions}>
      {names.map((name, team) => (
        <label key={team}>
          {text.teamName(team + 1)}
          <input
            value={name}
            placeholder={text.usualNames[team]}
            maxLength={LONGEST_NAME}
            dir="auto"
            onInput={(event) => rename(team, event.currentTarget.value)}
            onKeyDown={({ key }) => key === "Enter" && requestAnimationFrame(onClose)}
          />
        </label>
      ))}
    </Dialog>
  );
}

function WrongCount({ address }: { address: URL }): JSX.Element {
  function addressFor(count: number): string {
    const query = new URLSearchParams(address.search);
    query.set("teams", `${count}`);
    return `${address.pathname}?${query}`;
  }
  return (
    <div class="page">
      <h1>{text.wrongCount}</h1>
      <div class="row even">
        {TEAM_COUNTS.map((count) => (
          <a key={count} class="button" href={addressFor(count)}>
            {text.count(count)}
          </a>
        ))}
      </div>
    </div>
  );
}
