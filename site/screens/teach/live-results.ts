import { signal } from "@preact/signals";
import { delayAfter } from "../../../core/base/time.ts";
import type { LiveMessage, Results } from "../../../core/contract/room-replies.ts";
import { type ApiError, api, isTemporary, type Problem } from "../../platform/api.ts";

const POLL_EVERY = 4000;
/** Long enough for a socket to open, so that a network which allows one is not polled at all. */
const FIRST_POLL_AFTER = 700;
const FIRST_RECONNECT_DELAY = 1000;
const LONGEST_RECONNECT_DELAY = 60_000;
/** A socket that has said nothing for this long is asked for a word, and after as long again is taken for dead. */
const PATIENCE = 10_000;
/** A full room makes many moves a second, and they are drawn together. */
const DRAW_AFTER = 60;

export interface LiveState {
  results?: Results;
  /** Why the results may be out of date. */
  trouble?: Problem;
  /** Why there will be no more. */
  refusal?: Problem;
}

/** Follows a room's results: by a socket where the network lets one through, and otherwise by asking while on show. */
export class LiveResults {
  /** What is drawn, which follows `state` after a moment. */
  readonly shown = signal<LiveState>({});
  private state: LiveState = {};
  private socket?: WebSocket;
  private isLive = false;
  private failedSockets = 0;
  private changeCount = 0;
  private readonly timers: Partial<Record<"poll" | "socket" | "draw", ReturnType<typeof setTimeout>>> = {};
  private readonly following = new AbortController();

  constructor(
    private readonly code: string,
    private readonly hostKey: string,
    /** The newest, if there is none. */
    private readonly task?: string,
  ) {}

  private get query(): string {
    return this.task ? `?task=${encodeURIComponent(this.task)}` : "";
  }

  start(): void {
    this.connect();
    this.after("poll", FIRST_POLL_AFTER, () => this.poll());
    // The device may have slept, and its socket died unnoticed.
    for (const event of ["visibilitychange", "online"]) addEventListener(event, () => this.poll(), this.following);
  }

  stop(): void {
    this.following.abort();
    this.dropSocket();
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
  }

  /** Changes the class, a task or a pupil, and has that drawn at once. */
  async change<Reply>(route: string, changes?: object, method = "PATCH"): Promise<Reply> {
    const reply = await api<Reply>(method, `/rooms/${this.code}${route}`, changes, this.hostKey);
    await this.poll();
    this.shown.value = this.state;
    return reply;
  }

  private apply(message: LiveMessage): void {
    this.changeCount++;
    this.set({ results: resultsAfter(this.state.results, message) });
  }

  private connect(): void {
    const address = `${location.origin.replace("http", "ws")}/api/v1/rooms/${this.code}/live${this.query}`;
    try {
      this.socket = new WebSocket(address, ["hangword", this.hostKey]);
    } catch {
      // An older Safari's content security policy forbids it. Polling goes on.
      return;
    }
    this.socket.onmessage = ({ data }) => this.hear(data);
    this.socket.onclose = () => this.fallBack();
    this.after("socket", PATIENCE, () => this.fallBack());
  }

  private hear(data: string): void {
    this.isLive = true;
    this.failedSockets = 0;
    clearTimeout(this.timers.poll);
    this.after("socket", PATIENCE, () => {
      this.socket?.send("ping");
      this.after("socket", PATIENCE, () => this.fallBack());
    });
    if (data !== "pong") this.apply(JSON.parse(data));
  }

  /** Whatever closed the socket, a poll finds out why. */
  private fallBack(): void {
    this.dropSocket();
    this.after("socket", delayAfter(++this.failedSockets, FIRST_RECONNECT_DELAY, LONGEST_RECONNECT_DELAY), () =>
      this.connect(),
    );
    void this.poll();
  }

  private dropSocket(): void {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = undefined;
    this.isLive = false;
  }

  private async poll(): Promise<void> {
    clearTimeout(this.timers.poll);
    if (document.hidden) return;
    const changesBefore = this.changeCount;
    try {
      const results = await api<Results>("GET", `/rooms/${this.code}/results${this.query}`, undefined, this.hostKey);
      // Anything that came meanwhile may be newer than this.
      if (this.changeCount === changesBefore && results.players) this.apply(results);
    } catch (caught) {
      const error = caught as ApiError;
      if (!isTemporary(error) || error.code === "not_configured") return this.refuse(error.problem);
      if (!this.isLive) this.set({ ...this.state, trouble: error.problem });
    }
    if (!this.isLive) this.after("poll", POLL_EVERY, () => this.poll());
  }

  private refuse(refusal: Problem): void {
    this.stop();
    this.state = { refusal };
    this.shown.value = this.state;
  }

  private set(state: LiveState): void {
    if (this.following.signal.aborted) return;
    this.state = state;
    this.timers.draw ??= setTimeout(() => {
      this.timers.draw = undefined;
      this.shown.value = this.state;
    }, DRAW_AFTER);
  }

  private after(name: "poll" | "socket", delay: number, work: () => void): void {
    clearTimeout(this.timers[name]);
    if (!this.following.signal.aborted) this.timers[name] = setTimeout(work, delay);
  }
}

function resultsAfter(results: Results | undefined, message: LiveMessage): Results | undefined {
  if ("players" in message) return message;
  if (!results) return undefined;
  if ("room" in message) return { ...results, room: message.room };
  const others = results.players.filter(({ id }) => id !== message.player.id);
  return { ...results, players: [...others, message.player].sort((a, b) => a.id - b.id) };
}
