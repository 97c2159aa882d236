import type { Manner } from "../../../core/contract/fields.ts";
import type { LessonState } from "../../../core/contract/replies.ts";
import type { StartRequest } from "../../../core/contract/requests.ts";
import { viewOf } from "../../../core/games/play.ts";
import type { Verdict } from "../../../core/games/rules.ts";
import {
  beginCourse,
  type Course,
  gameAt,
  isOnCourse,
  type Learner,
  type LearnerMove,
  learnerAfter,
  learningViewOf,
  onNextStep,
} from "../../../core/learning/course.ts";
import type { DealtEntry } from "../../../core/words/entries.ts";
import { type ApiError, isTemporary } from "../../platform/api.ts";
import { type Format, isObject, itemsOf, type Store } from "../../platform/store.ts";
import type { Client } from "../../session/client.ts";
import { asReply, randomSeed } from "../../session/local-client.ts";
import type { Place, SeatRoutes } from "../../session/room-client.ts";

// Learn on a link. The rules run here, and the server is asked only for each new word, so an outage seldom stops her.

/** One child's way through one list. */
export interface KeptCourse {
  /** Her id, and the list's. */
  key: string;
  title: string;
  course: Course;
  /** The server's tag for the list as it was last seen. */
  lesson?: string;
  learner?: Learner;
}

/** The first has no name until she gives one, and the id "". */
export interface Child {
  id: string;
  name: string;
}

interface Learning {
  /** The one who was last here comes first. */
  children: [Child, ...Child[]];
  courses: KeptCourse[];
}

const MOST_COURSES = 200;

export const LEARNING: Format<Learning> = {
  name: "learning",
  version: 1,
  open(data) {
    const { children, courses } = isObject(data) ? data : ({} as Record<string, unknown>);
    const [first = { id: "", name: "" }, ...others] = itemsOf<Child>(
      children,
      ({ id, name }) => typeof id === "string" && typeof name === "string",
    );
    return { children: [first, ...others], courses: itemsOf(courses, isCourse) };
  },
};

function isCourse({ key, course, learner }: Record<string, unknown>): boolean {
  const hasProgress =
    isObject(learner) && isObject(learner.step) && isObject(learner.progress) && Array.isArray(learner.progress.known);
  return typeof key === "string" && isObject(course) && Array.isArray(course.words) && (!learner || hasProgress);
}

export interface Surroundings {
  store: Store<Learning>;
  /** Deals the list's words. */
  source: Client;
  options: StartRequest;
  manner: Manner;
  today(): string;
}

function storedIn(store: Store<Learning>, key: string): KeptCourse | undefined {
  return store.read().courses.find((kept) => kept.key === key);
}

function keepIn(store: Store<Learning>, kept: KeptCourse): KeptCourse {
  store.update((all) => ({
    ...all,
    courses: [kept, ...all.courses.filter(({ key }) => key !== kept.key)].slice(0, MOST_COURSES),
  }));
  return kept;
}

/** Learns of any edit of the list, and takes one more of its words if one is wanted. */
async function fetchedWords(
  key: string,
  { store, source, options }: Surroundings,
  isWanted: boolean,
): Promise<KeptCourse> {
  const before = storedIn(store, key);
  const words = before?.course.words ?? [];
  const edited = ({ finished }: Partial<LessonState> = {}): DealtEntry[] =>
    finished?.flatMap((entry, at) => (entry ? { ...words[at], ...entry } : [])) ?? words;
  const request = {
    ...options,
    mode: "spell",
    finished: words.map(({ word }) => word),
    lesson: before?.lesson ?? "",
  } as const;
  const dealt = await source.start(request).catch((error: ApiError) => {
    if (!before || error.problem?.reason !== "all_finished") throw error;
    return error.problem;
  });
  const course = { ...before?.course, words: edited(dealt.lesson) } as Course;
  if (!("game" in dealt))
    return keepIn(store, {
      ...(storedIn(store, key) as KeptCourse),
      lesson: dealt.lesson.tag,
      course: { ...course, size: course.words.length },
    });

  const { game } = isWanted ? await source.move(dealt.cursor, { type: "give-up" }) : dealt;
  const entry = {
    word: game.spelling.join(""),
    clue: game.clue,
    others: game.otherAnswers.length > 0 ? game.otherAnswers : undefined,
  };
  return keepIn(store, {
    key,
    learner: storedIn(store, key)?.learner,
    title: game.list?.title ?? "",
    lesson: dealt.lesson?.tag,
    course: {
      alphabet: { language: game.language, keys: game.alphabet },
      signs: game.signs.join(""),
      clueLanguage: game.clueLanguage ?? undefined,
      size: game.deck?.size ?? 0,
      words: isWanted ? [...course.words, entry] : course.words,
    },
  });
}

/** All of a list's words, or `most` of them, with those that she has already been given first. */
export async function wholeCourse(key: string, surroundings: Surroundings, most: number): Promise<KeptCourse> {
  let kept = await fetchedWords(key, surroundings, !storedIn(surroundings.store, key));
  while (kept.course.words.length < Math.min(most, kept.course.size))
    kept = await fetchedWords(key, surroundings, true);
  return { ...kept, course: { ...kept.course, manner: surroundings.manner } };
}

/** A child's two routes, as a room would answer them. */
export function courseRoutes(key: string, surroundings: Surroundings): SeatRoutes {
  const { store, manner, today } = surroundings;
  const stored = (): KeptCourse | undefined => storedIn(store, key);
  const asPlayed = ({ course }: KeptCourse): Course => ({ ...course, manner });
  const fetchWords = (isWanted: boolean): Promise<KeptCourse> => fetchedWords(key, surroundings, isWanted);

  /** `step` gives nothing while it lacks a word. */
  async function taking(step: (course: Course, learner?: Learner) => Learner | undefined): Promise<KeptCourse> {
    for (let kept = stored() ?? (await fetchWords(true)); ; kept = await fetchWords(true)) {
      const learner = step(asPlayed(kept), kept.learner);
      if (learner) return learner === kept.learner ? kept : keepIn(store, { ...kept, learner });
    }
  }

  function settled(course: Course, learner?: Learner): Learner | undefined {
    if (!learner) return beginCourse(course, today(), randomSeed());
    return isOnCourse(course, learner) ? learner : onNextStep(course, learner, today());
  }

  function placeIn(kept: KeptCourse): Place {
    const [course, learner] = [asPlayed(kept), kept.learner as Learner];
    return {
      seq: learner.seq,
      game: viewOf(gameAt(course, learner), true),
      results: [],
      learning: learningViewOf(course, learner, today()),
    };
  }

  return {
    look: () =>
      asReply(async () => {
        if (stored()) {
          await fetchWords(false).catch((error) => {
            if (!isTemporary(error)) throw error;
          });
        }
        return placeIn(await taking(settled));
      }),

    move: ({ seq, ...move }) =>
      asReply(async () => {
        const result: { applied: boolean; outcome?: Verdict } = { applied: false };
        const kept = await taking((course, learner) => {
          if (learner?.seq !== seq || !isOnCourse(course, learner)) return settled(course, learner);
          const moved = learnerAfter(course, learner, move as LearnerMove, today());
          Object.assign(result, { applied: Boolean(moved), outcome: moved?.played?.verdict });
          return moved?.learner;
        });
        return { ...placeIn(kept), ...result };
      }),
  };
}
