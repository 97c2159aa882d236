import { signal } from "@preact/signals";
import { ApiError, readReply } from "../../site/platform/api.ts";
import { routeOf } from "../../site/platform/routes.ts";
import { Store } from "../../site/platform/store.ts";
import { addDays } from "../../site/session/calendar.ts";
import { tokenClient } from "../../site/session/client.ts";
import { Controllers } from "../../site/session/controller.ts";
import { dateToShow } from "../../site/session/daily.ts";
import { dailyPlan, planOf } from "../../site/session/plan.ts";
import { RECORDS } from "../../site/session/records.ts";
import { SAVED_GAMES } from "../../site/session/saved-games.ts";
import { screenFor, troubleIn } from "../../site/session/steps.ts";
import { client } from "./api.ts";

const letThingsHappen = () => scheduler.wait(0);

/**
 * The page's logic without a browser: tabs that share a storage, and talk to the real Worker over a network on which
 * each request waits until the test delivers it. There is no lock between the tabs, which is the worst case.
 */
export class Device {
  disk = new Map();
  isFull = false;
  today = "2026-03-01";
  now = Date.parse("2026-03-01T12:00Z");
  server = client();
  tabs = new Set();
  requests = [];
  sent = [];
  pauses = [];
  ids = 0;

  newId = () => `id${++this.ids}`;

  host() {
    return {
      getItem: (key) => this.disk.get(key) ?? null,
      setItem: (key, text) => {
        if (this.isFull) throw new Error("QuotaExceededError");
        this.disk.set(key, text);
      },
      tabId: this.newId(),
      now: () => this.now,
      changes: signal(0),
    };
  }

  /** What a tab opened now would find. */
  stored = (format) => new Store(format, this.host()).read();

  openTab(address) {
    const tab = new Tab(this);
    this.tabs.add(tab);
    tab.go(address);
    tab.controllers.sendAll();
    return tab;
  }

  reload(tab) {
    this.tabs.delete(tab);
    this.requests = this.requests.filter((request) => request.tab !== tab);
    this.pauses = this.pauses.filter((pause) => pause.tab !== tab);
    return this.openTab(tab.address);
  }

  passMidnight() {
    this.today = addDays(this.today, 1);
    this.now += 86_400_000;
    for (const tab of this.tabs) tab.go(tab.address);
  }

  /** `fate` is "answered", "lost" on the way back, or a status to fail with. */
  async deliver(index = 0, fate = "answered") {
    await letThingsHappen();
    const [request] = this.requests.splice(index % this.requests.length, 1);
    if (!request) return;
    this.sent.push(request.path);
    const { text, http } = await this.server.post(request.path, request.body);
    if (fate === "lost") request.resolve(Promise.reject(new ApiError({ reason: "offline" })));
    else
      request.resolve(
        readReply(fate === "answered" ? new Response(text, { status: http }) : new Response("", { status: fate })),
      );
    await letThingsHappen();
  }

  /** Timers run out, and each tab hears of the others' writes. */
  async passTime() {
    for (const { resolve } of this.pauses.splice(0)) resolve();
    for (const tab of this.tabs) {
      tab.savedGames.save();
      tab.records.save();
      tab.go(tab.address);
      tab.controllers.sendAll();
    }
    await letThingsHappen();
  }

  /** Delivers requests until there are none, or until `most` were. */
  async settle(fateOf = (_request) => "answered", most = Infinity) {
    await this.passTime();
    for (let count = 0; this.requests.length > 0 && count < most; count++) {
      if (count === 500) throw new Error("The page never stops sending.");
      await this.deliver(0, fateOf(this.requests[0]));
      if (this.requests.length === 0) await this.passTime();
    }
  }
}

class Tab {
  constructor(readonly device) {
    const host = device.host();
    this.savedGames = new Store(SAVED_GAMES, host);
    this.records = new Store(RECORDS, host);
    this.controllers = new Controllers({
      savedGames: this.savedGames,
      records: this.records,
      client: tokenClient(
        (path, body) => new Promise((resolve) => device.requests.push({ tab: this, path, body, resolve })),
      ),
      now: host.now,
      newId: device.newId,
      pause: () => new Promise((resolve) => device.pauses.push({ tab: this, resolve })),
      withLock: (_, work) => work(),
    });
  }

  /** Does what drawing the page does. */
  go(address) {
    const date = dateToShow(this.device.today, this.device.now, this.savedGames.read(), this.records.read());
    const url = new URL(address, "https://hangword.test");
    const plan = url.pathname === "/daily" ? dailyPlan(date) : planOf(routeOf(url).game);
    this.address = address;
    if (plan.key === this.plan?.key) return;
    this.controller?.close();
    this.plan = plan;
    this.controller = this.controllers.for(plan.key);
    this.controller.open(plan);
  }

  get screen() {
    return screenFor(this.plan, this.controller.state());
  }

  get game() {
    return this.screen.saved;
  }

  get trouble() {
    return troubleIn(this.controller.state());
  }

  get isSaved() {
    return this.savedGames.isSaved && this.records.isSaved;
  }

  type(letters) {
    for (const guess of letters) this.controller.play({ type: "letter", guess });
  }
}
