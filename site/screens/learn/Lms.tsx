import { signal } from "@preact/signals";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isSharedId } from "../../../core/lists/ids.ts";
import { LearnPlay } from "../../games/learn/LearnPlay.tsx";
import { Play } from "../../games/Play.tsx";
import { type GameAddress, mannerIn, type RouteTo } from "../../platform/routes.ts";
import { Store } from "../../platform/store.ts";
import { serverClient } from "../../session/browser.ts";
import { today } from "../../session/calendar.ts";
import { classTab } from "../../session/class-games.ts";
import { Controller } from "../../session/controller.ts";
import { resultsOf } from "../../session/lesson.ts";
import { askedBy, type Plan } from "../../session/plan.ts";
import { roomClient } from "../../session/room-client.ts";
import { SAVED_GAMES } from "../../session/saved-games.ts";
import { text } from "../../text/text.ts";
import { courseRoutes, type KeptCourse, LEARNING } from "./courses.ts";

/** A shipped list is a pool, of which this many words make a lesson. */
const ENOUGH_OF_A_POOL = 20;
const KEY = "lms";

/** What the LMS keeps for one pupil. It is stored data. SCORM has room for 4,096 characters, so clues are fetched again. */
interface Resume {
  version: 1;
  results: [word: string, won: boolean][];
  course?: KeptCourse;
}

function packed(resume: Resume): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(resume))), true));
}

function unpacked(data: string): Resume | undefined {
  try {
    return JSON.parse(strFromU8(inflateSync(strToU8(atob(decodeURIComponent(data)), true))));
  } catch {
    // A first attempt has none.
    return undefined;
  }
}

/** An embed inside a SCORM package. It keeps nothing in the browser, so two pupils at one computer do not mix. */
export function Lms({ game: address, resume }: RouteTo<"lms">): JSX.Element {
  const [{ plan, controller, isLearn }] = useState(() => resumed(address, unpacked(resume)));
  const Shown = isLearn ? LearnPlay : Play;
  return (
    <Shown
      plan={plan}
      controller={controller}
      keyboard={Object.fromEntries(address.query)}
      enough={isSharedId(address.list ?? "") ? undefined : ENOUGH_OF_A_POOL}
    />
  );
}

function resumed(
  address: GameAddress,
  resume: Resume | undefined,
): { plan: Plan; controller: Controller; isLearn: boolean } {
  const kept = new Map<string, string>();
  const host = {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, text: string) => void kept.set(key, text),
    tabId: KEY,
    now: Date.now,
    changes: signal(0),
  };
  const [savedGames, store] = [new Store(SAVED_GAMES, host), new Store(LEARNING, host)];
  const isLearn = address.query.get("mode") === "learn";
  const { options, showsClue } = askedBy(address);
  const plan: Plan = isLearn
    ? { kind: "room", place: "learn", key: KEY, title: text.learner.title, options: {}, showsClue: false }
    : { kind: "lesson", place: "embed", key: KEY, options, showsClue };

  const { course, results = [] } = resume ?? {};
  if (course) store.update((all) => ({ ...all, courses: [course] }));
  if (results.length > 0) {
    const earlier = results.map(([word, won]) => ({ word, won, spelling: word, clue: null }));
    savedGames.replace([
      { key: KEY, id: KEY, cursor: "", isDead: true, askedFor: "next", outbox: [], results: earlier },
    ]);
  }

  function tell(): void {
    const [saved] = savedGames.read();
    const [latest] = store.read().courses;
    const words = latest?.course.words.map((entry) => ({ ...entry, clue: null })) ?? [];
    const data = packed({
      version: 1,
      results: saved ? resultsOf(plan, saved).map(({ word, won }) => [word, won]) : [],
      course: latest && { ...latest, lesson: undefined, course: { ...latest.course, words } },
    });
    parent.postMessage({ type: "hangword:resume", data }, "*");
  }

  const manner = mannerIn(address.query);
  const surroundings = {
    store,
    source: serverClient,
    options: { list: address.list, reverse: manner.reverse },
    manner,
    today,
  };
  const client = isLearn ? roomClient(courseRoutes(KEY, surroundings)) : serverClient;
  return { plan, isLearn, controller: new Controller(KEY, { ...classTab, savedGames, client, onEvent: tell }) };
}
