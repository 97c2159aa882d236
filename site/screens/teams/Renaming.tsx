import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import type { TeamGame } from "./team-game.ts";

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
