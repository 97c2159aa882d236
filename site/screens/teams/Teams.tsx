import type { JSX } from "preact";
import { FullScreen } from "../../classroom/FullScreen.tsx";
import { NEW_MATCH, TEAM_COUNTS, TeamCounts } from "../../classroom/TeamCounts.tsx";
import { Play, type PlayDialog } from "../../games/Play.tsx";
import { focusMain } from "../../platform/navigation.ts";
import { ownWordsAt } from "../../session/own-words.ts";
import { askedBy, type Plan, planWithOwnWords } from "../../session/plan.ts";
import { text } from "../../text/teams.ts";
import { useDialog } from "../../ui/lazy.tsx";
import { canUndo } from "./match.ts";
import { NewMatch } from "./NewMatch.tsx";
import { Renaming } from "./Renaming.tsx";
import { Scoreboard, Standings } from "./Scores.tsx";
import { type TeamGame, teamGameAt } from "./team-game.ts";
import "./teams.css";

/** A list's ordinary game, with a score around it. */
export function Teams({ address }: { address: URL }): JSX.Element {
  const count = Number(address.searchParams.get("teams"));
  if (!TEAM_COUNTS.includes(count)) {
    return (
      <div class="page">
        <h1>{text.wrongCount}</h1>
        <TeamCounts path={address.pathname} query={address.searchParams} />
      </div>
    );
  }
  const plan = planOfTeams(address, count);
  const game = teamGameAt(plan.key, count);
  if (address.hash === NEW_MATCH) return <NewMatch game={game} address={address.pathname + address.search} />;
  return <TeamScreen plan={plan} game={game} isEmbedded={address.pathname.startsWith("/embed/")} />;
}

function TeamScreen({ plan, game, isEmbedded }: { plan: Plan; game: TeamGame; isEmbedded: boolean }): JSX.Element {
  const [dialog, setDialog] = useDialog<PlayDialog | "Renaming">();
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
            dialog={dialog}
            setDialog={setDialog}
            onSummary={() => setEnded(true)}
          />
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
            {!isEmbedded && (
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
            <button type="button" class="link" onClick={() => setDialog("Renaming")}>
              {text.rename}
            </button>
            <button type="button" class="link" onClick={() => setEnded(true)}>
              {text.end}
            </button>
          </>
        )}
        <FullScreen />
      </div>
      {dialog === "Renaming" && <Renaming game={game} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

/** Teams play Hangman, whose every guess is a turn. The other options of the address hold. */
function planOfTeams(address: URL, count: number): Plan {
  const plain = new URL(address.pathname + address.search, address);
  plain.searchParams.delete("mode");
  const plan = planWithOwnWords(plain, ownWordsAt);
  // Unlike a pupil's lesson, a match with its clues shown is another match.
  const key = plan.kind === "lesson" ? askedBy(plain).key : plan.key;
  return { ...plan, key: `teams:${count}:${key}`, place: "teams" };
}
