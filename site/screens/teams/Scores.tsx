import type { JSX } from "preact";
import { Confetti } from "../../games/pictures/Celebration.tsx";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { type Match, scoreOf } from "./match.ts";
import type { TeamGame } from "./team-game.ts";

/** With the colours, these tell the teams apart for those who cannot read the names. */
const MASCOTS = ["🦊", "🐳", "🐸", "🐝"];

function nameOf({ names }: Match, team: number): string {
  return names[team]?.trim() || (text.pupil.teams.usualNames[team] ?? "");
}

export function Scoreboard({ match }: { match: Match }): JSX.Element {
  const { points, next, latest } = scoreOf(match);
  // Between words it is no one's turn, and the light stays on the team that found the word.
  const { status = "playing" } = match.boards.at(-1)?.view ?? {};
  const lit = { playing: next, won: latest?.team, lost: undefined }[status];
  return (
    <>
      <ol class="scoreboard" aria-label={text.pupil.teams.scores}>
        {points.map((total, team) => (
          <li key={team} class={`team${team}`} aria-current={team === lit}>
            <span class="mascot" aria-hidden="true">
              {MASCOTS[team]}
            </span>
            <span class="team-name">
              <bdi>{nameOf(match, team)}</bdi>{" "}
              <small>{team === lit && (status === "won" ? text.pupil.teams.gotIt : text.pupil.teams.yourTurn)}</small>
            </span>{" "}
            <b>{total}</b>
            {latest?.team === team && latest.points > 0 && (
              <span key={latest.number} class="gain" aria-hidden="true">
                {text.pupil.teams.gain(latest.points)}
              </span>
            )}
          </li>
        ))}
      </ol>
      <p class="unseen" aria-live="polite">
        {latest && text.pupil.teams.scored(nameOf(match, latest.team), text.pupil.teams.points(latest.points))}{" "}
        {status === "playing" && text.pupil.teams.turnOf(nameOf(match, next))}
      </p>
    </>
  );
}

export function Standings({ match }: { match: Match }): JSX.Element {
  const { points } = scoreOf(match);
  const best = Math.max(...points);
  const ranked = points.map((total, team) => ({ total, team })).sort((a, b) => b.total - a.total);
  const [winner, coWinner] = ranked.filter(({ total }) => total === best);
  return (
    <div class="standings">
      <h1>{winner && !coWinner ? text.pupil.teams.winner(nameOf(match, winner.team)) : text.pupil.teams.tie}</h1>
      <ol>
        {ranked.map(({ total, team }) => (
          <li key={team} class={`team${team}`} style={{ "--share": total / (best || 1) }}>
            <span class="mascot" aria-hidden="true">
              {MASCOTS[team]}
            </span>
            <p>
              <bdi>{nameOf(match, team)}</bdi> <b>{text.pupil.teams.points(total)}</b>
            </p>
          </li>
        ))}
      </ol>
      {best > 0 && <Confetti />}
    </div>
  );
}

const LONGEST_NAME = 20;

export function Renaming({ game, onClose }: DialogProps & { game: TeamGame }): JSX.Element {
  const { names } = game.match;
  const rename = (team: number, name: string): void =>
    game.change({ names: names.map((old, at) => (at === team ? name : old)) });
  const actions = (
    <button type="button" class="button primary" onClick={onClose}>
      {text.pupil.teams.done}
    </button>
  );
  return (
    <Dialog title={text.pupil.teams.rename} onClose={onClose} actions={actions}>
      {names.map((name, team) => (
        <label key={team}>
          {text.pupil.teams.teamName(team + 1)}
          <input
            value={name}
            placeholder={text.pupil.teams.usualNames[team]}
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
