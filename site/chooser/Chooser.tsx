import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameView, ListsReply } from "../../core/contract/replies.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { api } from "../api.ts";
import { navigate } from "../navigation.ts";
import type { Plan } from "../play/plan.ts";
import { MODE_NAMES } from "../play/wording.ts";
import { type Settings, settings } from "../settings.ts";
import { Choice } from "../ui/Choice.tsx";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import "./chooser.css";

interface Props extends DialogProps {
  address: URL;
  plan: Plan;
  looks: Required<Settings>;
  onLooks(): void;
}

/** Evil mode dodges within a list on the server. */
const { evil: _, ...OWN_WORD_MODES } = MODE_NAMES;

const ABOUT_MODES: Record<GameView["mode"], string> = {
  hangman: "Find the word before your misses run out.",
  "guess-the-word": "Pick a letter, then name the word or pass.",
  evil: "It cheats: the word changes to dodge you, but always fits the board.",
};

export function Chooser({ address, plan, looks, onLooks, onClose }: Props): JSX.Element {
  const [lists, setLists] = useState<ListsReply["lists"] | Error>([]);
  useEffect(() => {
    api<ListsReply>("GET", "/lists").then((reply) => setLists(reply.lists), setLists);
  }, []);

  const mode = plan.options.mode && plan.options.mode in MODE_NAMES ? plan.options.mode : "hangman";
  const isFixed = plan.kind === "daily" || plan.kind === "challenge";
  const playing = isFixed || plan.own ? undefined : (plan.options.list ?? DEFAULT_LIST);

  /** The address with one option changed. Defaults are left out. */
  function choose(name: string, value: string): void {
    const query = new URLSearchParams(address.search);
    if (value === "hangman" || value === "any") query.delete(name);
    else query.set(name, value);
    const path = isFixed ? "/" : address.pathname;
    navigate(`${path}?${query}`.replace(/\?$/, ""), isFixed ? "pushState" : "replaceState");
  }

  function linkTo(id: string): string {
    const query = new URLSearchParams(mode === "hangman" ? {} : { mode });
    if (/^(easy|medium|hard)$/.test(plan.options.difficulty ?? ""))
      query.set("difficulty", `${plan.options.difficulty}`);
    return `${id === DEFAULT_LIST ? "/" : `/l/${id}`}?${query}`.replace(/\?$/, "");
  }

  function change(changed: Settings): void {
    settings.update((old) => ({ ...old, ...changed }));
    onLooks();
  }

  return (
    <Dialog
      title="Choose a game"
      onClose={onClose}
      actions={
        <button type="button" class="button primary" onClick={onClose}>
          Play
        </button>
      }
    >
      <Choice<string>
        legend="Game"
        options={plan.own ? OWN_WORD_MODES : MODE_NAMES}
        value={mode}
        onChange={(value) => choose("mode", value)}
      />
      <p class="note">
        {ABOUT_MODES[mode]} {plan.kind === "lesson" && "Each game keeps its own place in the lesson."}
      </p>
      {plan.kind !== "lesson" && (
        <Choice
          legend="Difficulty"
          options={{ any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" }}
          value={plan.options.difficulty ?? "any"}
          onChange={(value) => choose("difficulty", value)}
        />
      )}
      <h3>Words</h3>
      {lists instanceof Error ? (
        <p role="alert">{lists.message}</p>
      ) : (
        <ul class="chips">
          {lists.map(({ id, title }) => (
            <li key={id}>
              <a href={linkTo(id)} dir="auto" aria-current={id === playing} onClick={onClose}>
                {title}
              </a>
            </li>
          ))}
        </ul>
      )}
      <Choice
        legend="Picture"
        options={{ gallows: "Gallows", balloons: "Balloons" }}
        value={looks.picture}
        onChange={(picture) => change({ picture })}
      />
      <Choice
        legend="Keys"
        options={{ usual: "Keyboard", alphabetical: "A to Z" }}
        value={looks.alphabetical ? "alphabetical" : "usual"}
        onChange={(order) => change({ alphabetical: order === "alphabetical" })}
      />
    </Dialog>
  );
}
