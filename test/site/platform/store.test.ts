import { expect, test } from "vitest";
import { Store } from "../../../site/platform/store.ts";
import { Device } from "../../support/device.ts";

const NAMES = { name: "names", version: 2, open: (data) => (Array.isArray(data) ? data : []) };
const KEY = "hangword.names";
const add = (store, name) => store.update((names) => [...names, name]);

function twoTabs() {
  const device = new Device();
  return [device, new Store(NAMES, device.host()), new Store(NAMES, device.host())];
}

test("a change that could not be saved is added to what another tab saved since", () => {
  const [device, one, two] = twoTabs();
  device.isFull = true;
  add(one, "a");
  expect([one.read(), one.isSaved]).toEqual([["a"], false]);
  device.isFull = false;
  device.now += 3_600_000;
  add(two, "b");
  add(one, "c");
  expect([two.read(), one.isSaved]).toEqual([["b", "a", "c"], true]);
});

test("of two tabs that write at the same moment, neither loses its change", () => {
  const [device, one, two] = twoTabs();
  add(one, "a");
  const before = device.disk.get(KEY);
  add(one, "b");
  // Browsers pass a write on to other tabs a moment later.
  device.disk.set(KEY, before);
  add(two, "c");
  one.save();
  expect(two.read()).toEqual(["a", "c", "b"]);
});

test("storage that the player has cleared stays cleared", () => {
  const [device, one] = twoTabs();
  add(one, "a");
  device.disk.clear();
  one.save();
  expect([one.read(), device.disk.size]).toEqual([[], 0]);
});

test("a newer version's data is neither read nor written over", () => {
  const [device, one] = twoTabs();
  const later = '{"version":3,"data":["z"]}';
  device.disk.set(KEY, later);
  add(one, "a");
  expect([one.read(), one.isSaved, device.disk.get(KEY)]).toEqual([["a"], false, later]);
});
