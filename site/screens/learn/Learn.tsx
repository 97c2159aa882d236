import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../../core/base/limits.ts";
import { Refusal } from "../../../core/base/refusal.ts";
import { tidy } from "../../../core/base/text.ts";
import { MODE_TRAITS } from "../../../core/contract/names.ts";
import { DEFAULT_LIST } from "../../../core/lists/ids.ts";
import { LearnPlay } from "../../games/learn/LearnPlay.tsx";
import { isResumed } from "../../platform/navigation.ts";
import { linkOptionsIn, mannerIn, queryOf, type RouteTo, withQuery } from "../../platform/routes.ts";
import { browserStore, randomId } from "../../platform/storage.ts";
import { browserTab } from "../../session/browser.ts";
import { today } from "../../session/calendar.ts";
import { classTab } from "../../session/class-games.ts";
import { Controller } from "../../session/controller.ts";
import { type LocalList, listOfWords, localClient } from "../../session/local-client.ts";
import { ownWordsAt } from "../../session/own-words.ts";
import type { Plan } from "../../session/plan.ts";
import { roomClient } from "../../session/room-client.ts";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { type Child, courseRoutes, LEARNING } from "./courses.ts";
import "../../ui/page.css";

export const learning = browserStore(LEARNING);

const SINGLE_GAMES = ["spell", "scramble", "hangman"] as const;
const controllersByKey = new Map<string, Controller>();

/** She has said who she is since the page was loaded. Otherwise only a reload on the same day is surely hers. */
let isSameChild = false;

/** A list's link, with `?mode=learn`. */
export function Learn({ game: address }: RouteTo<"learn">): JSX.Element {
  const { children, courses } = learning.read();
  const isSameDay = courses[0]?.learner?.progress.round.day === today();
  const [isAsking, setAsking] = useState(children.length > 1 && !(isSameChild || (isResumed && isSameDay)));
  const [child] = children;
  const own = address.own && ownWordsAt(address.own);
  const manner = mannerIn(address.query);
  const list = address.own ? undefined : (address.list ?? DEFAULT_LIST);
  const courseKey = [child.id, list ?? address.own, manner.reverse].join();
  const key = `learn:${courseKey},${own?.id},${manner.prompt},${manner.capitals}`;

  function newController(): Controller {
    async function ownList(): Promise<LocalList> {
      if (!own) throw new Refusal({ reason: "no_entries" });
      return { list: listOfWords(own), revision: own.id };
    }
    const source = list ? browserTab.client : localClient(ownList);
    const routes = courseRoutes(courseKey, {
      store: learning,
      source,
      options: { list, reverse: manner.reverse },
      manner,
      today,
    });
    return new Controller(key, { ...classTab, client: roomClient(routes) });
  }
  const controller = controllersByKey.get(key) ?? newController();
  controllersByKey.set(key, controller);

  function close(): void {
    isSameChild = true;
    setAsking(false);
  }

  const title = courses.find((kept) => kept.key === courseKey)?.title ?? "";
  const plan: Plan = { kind: "room", place: "learn", key, title, options: {}, showsClue: false };
  const switching = (
    <button type="button" class="link" aria-haspopup="dialog" onClick={() => setAsking(true)}>
      {child.name ? text.learner.who.notYou(child.name) : text.learner.who.someoneElse}
    </button>
  );
  return (
    <>
      <LearnPlay
        key={key}
        plan={plan}
        controller={controller}
        keyboard={Object.fromEntries(address.query)}
        whose={children.length > 1 && switching}
      >
        <div class="ways">
          {SINGLE_GAMES.map((mode) => (
            <a
              key={mode}
              class="link"
              href={withQuery(
                address.path,
                queryOf({ ...linkOptionsIn(address.query), mode, showsClue: !MODE_TRAITS[mode].isPrompted }),
              )}
            >
              {text.player.modes[mode]}
            </a>
          ))}
          {switching}
        </div>
      </LearnPlay>
      {isAsking && <Who onClose={close} />}
    </>
  );
}

/** Children who share a device each keep their own progress. */
function Who({ onClose }: DialogProps): JSX.Element {
  const { who } = text.learner;
  const [name, setName] = useState("");
  const { children } = learning.read();
  const typed = tidy(name);

  function choose(child: Child): void {
    learning.update((all) => ({ ...all, children: [child, ...all.children.filter(({ id }) => id !== child.id)] }));
    onClose();
  }

  function add(event: Event): void {
    event.preventDefault();
    const known = children.find((child) => child.name.toLowerCase() === typed.toLowerCase());
    if (typed) choose(known ?? { id: randomId(), name: typed });
  }

  return (
    <Dialog title={who.title} onClose={onClose}>
      {children.map((child) => (
        <button key={child.id} type="button" class="button" dir="auto" onClick={() => choose(child)}>
          {child.name || who.first}
        </button>
      ))}
      <label>
        {who.name}
        <input
          value={name}
          maxLength={ROOM_LIMITS.nameGraphemes}
          dir="auto"
          autocomplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && add(event)}
        />
      </label>
      <div class="row even">
        <button type="button" class="button primary" aria-disabled={!typed} onClick={add}>
          {who.add}
        </button>
        {children.some((child) => !child.name) && (
          <button
            type="button"
            class="button"
            aria-disabled={!typed}
            onClick={() => typed && choose({ id: "", name: typed })}
          >
            {who.nameFirst}
          </button>
        )}
      </div>
    </Dialog>
  );
}
