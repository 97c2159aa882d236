import { signal } from "@preact/signals";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ROOM_LIMITS } from "../../../core/base/limits.ts";
import { isSharedId } from "../../../core/lists/ids.ts";
import { LearnPlay } from "../../games/learn/LearnPlay.tsx";
import { Play } from "../../games/Play.tsx";
import { type GameAddress, mannerIn, type RouteTo, unusualIn } from "../../platform/routes.ts";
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
import { courseRoutes, type KeptCourse, LEARNING, wholeCourse } from "./courses.ts";
import { LmsTest, type Paper } from "./LmsTest.tsx";

const KEY = "lms";

/** What the LMS keeps for one pupil. It is stored data. SCORM has room for 4,096 characters, so clues are fetched again. */
interface Resume {
  version: 1;
  results: [word: string, won: boolean][];
  course?: KeptCourse;
  paper?: Paper;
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
  return useMemo(() => resumed(address, unpacked(resume)), []);
}

function resumed(address: GameAddress, resume: Resume | undefined): JSX.Element {
  const kept = new Map<string, string>();
  const host = {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, text: string) => void kept.set(key, text),
    tabId: KEY,
    now: Date.now,
    changes: signal(0),
  };
  const [savedGames, store] = [new Store(SAVED_GAMES, host), new Store(LEARNING, host)];
  const mode = address.query.get("mode");
  const { options, showsClue } = askedBy(address);
  const plan: Plan =
    mode === "learn"
      ? { kind: "room", place: "learn", key: KEY, title: text.learner.title, options: {}, showsClue: false }
      : { kind: "lesson", place: "embed", key: KEY, options, showsClue };

  const { course, results = [], paper } = resume ?? {};
  if (course) store.update((all) => ({ ...all, courses: [course] }));
  if (results.length > 0) {
    const earlier = results.map(([word, won]) => ({ word, won, spelling: word, clue: null }));
    savedGames.replace([
      { key: KEY, id: KEY, cursor: "", isDead: true, askedFor: "next", outbox: [], results: earlier },
    ]);
  }

  function tell(paper?: Paper): void {
    const [saved] = savedGames.read();
    const [latest] = store.read().courses;
    const words = latest?.course.words.map((entry) => ({ ...entry, clue: null })) ?? [];
    const data = packed({
      version: 1,
      results: saved ? resultsOf(plan, saved).map(({ word, won }) => [word, won]) : [],
      course: latest && { ...latest, lesson: undefined, course: { ...latest.course, words } },
      paper,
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
  const keyboard = unusualIn(Object.fromEntries(address.query));
  const enough = isSharedId(address.list ?? "") ? ROOM_LIMITS.words : ROOM_LIMITS.usualWords;
  if (mode === "test") {
    // Words that are added to the list after she has handed in are not hers to miss.
    const fetchCourse = (): Promise<KeptCourse> => wholeCourse(KEY, surroundings, paper?.isHandedIn ? 0 : enough);
    return <LmsTest fetchCourse={fetchCourse} resumed={paper} keyboard={keyboard} onChange={tell} />;
  }
  const [Shown, client] =
    mode === "learn" ? [LearnPlay, roomClient(courseRoutes(KEY, surroundings))] : [Play, serverClient];
  const controller = new Controller(KEY, { ...classTab, savedGames, client, onEvent: () => tell() });
  return <Shown plan={plan} controller={controller} keyboard={keyboard} enough={enough} />;
}
