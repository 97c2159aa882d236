import { type ActivityName, MODE_TRAITS, type Mode, type PromptKind } from "../../core/contract/names.ts";
import type { OpenedRoomReply, TaskReply } from "../../core/contract/room-replies.ts";
import type { TaskRequest } from "../../core/contract/room-requests.ts";
import { type LinkOptions, queryOf, unusualIn } from "../platform/routes.ts";
import { changeSettings, settings, type Teaching } from "../platform/settings.ts";
import { text } from "../text/text.ts";
import { classPath } from "./addresses.ts";
import { askClass, type MyRoom, myRooms, rememberRoom } from "./my-rooms.ts";
import { postAsStaff } from "./Passphrase.tsx";

// A teacher's settings, which she gives once for her links, her classes and the projector.

/** These are for one occasion. A test that was remembered would be set again on Monday by mistake. */
export function rememberTeaching({ reverse: _, size: __, ...teaching }: Teaching): void {
  const earlier = settings.read().teaching;
  changeSettings({
    teaching:
      teaching.activity === "test" ? { ...teaching, activity: earlier?.activity, prompt: earlier?.prompt } : teaching,
  });
}

export function isPrompted(activity: ActivityName): boolean {
  return activity === "learn" || activity === "test" || MODE_TRAITS[activity].isPrompted === true;
}

export function promptsFor(activity: ActivityName): NonNullable<Teaching["prompt"]>[] {
  return activity === "test" ? ["teacher", "clue", "hear"] : isPrompted(activity) ? ["clue", "hear", "look"] : [];
}

/** Only the settings that an activity has. */
export function settingsFor(activity: ActivityName, teaching: Teaching): Teaching & { activity: ActivityName } {
  const { clue = "shown", maxMisses, prompt, capitals, reverse, size } = teaching;
  const common = { activity, reverse: reverse || undefined, size, ...unusualIn(teaching) };
  if (!isPrompted(activity))
    return { ...common, clue, maxMisses: MODE_TRAITS[activity as Mode].isWritten ? undefined : maxMisses };
  return { ...common, capitals: capitals || undefined, prompt: promptsFor(activity).find((one) => one === prompt) };
}

/** The options of an address that plays a list so. */
export function queryFor({ activity, clue, maxMisses, prompt, ...options }: Teaching): URLSearchParams {
  const query = queryOf({ ...options, mode: activity as LinkOptions["mode"], prompt: prompt as PromptKind });
  if (clue) query.set("clue", clue === "shown" ? clue : "asked");
  if (maxMisses) query.set("misses", `${maxMisses}`);
  return query;
}

/** For a class that she has not named. Two of one name could not be told apart in her home. */
export function unusedClassName(): string {
  const { usualClassName } = text.teacher.setup;
  const taken = new Set(myRooms.read().map(({ title }) => title));
  let name = usualClassName;
  for (let count = 2; taken.has(name); count++) name = `${usualClassName} ${count}`;
  return name;
}

/** Sets words for one of her classes, or for a new one. Returns the address to go on to. */
export async function setTask(room: MyRoom | undefined, options: TaskRequest & { name?: string }): Promise<string> {
  const body = { ...options, utcOffset: -new Date().getTimezoneOffset() };
  if (!room) {
    const { requestId: _, ...first } = body;
    const opened = await postAsStaff<OpenedRoomReply>("/rooms", { ...first, name: first.name || unusedClassName() });
    rememberRoom(opened.room, opened.hostKey);
    return classPath(opened.room.code, { page: "wall" });
  }
  const { task } = await askClass<TaskReply>(room, "POST", "/tasks", { ...body, name: undefined });
  return classPath(room.code, { task: task.id });
}
