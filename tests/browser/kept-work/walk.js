// Drives a page through a list of steps in two tabs, and after each checks the two rules for kept work:
// - What the reader last saw is what a reload shows, or the page has said why not.
// - Nothing that the reader did not touch is ever written.
import { seeded } from "../../engine/support/random.js";
import { expect } from "../support.js";
import { pathsChanged, storedValues } from "./stored.js";

/** Runs in every page. While `window.isFull` is set, each write to storage fails as it does on a full disk. */
function breakableStorage() {
  for (const [{ prototype }, name] of [
    [Storage, "setItem"],
    [IDBObjectStore, "put"],
  ]) {
    const write = prototype[name];
    prototype[name] = function (...args) {
      if (window.isFull) throw new DOMException("The storage is full.", "QuotaExceededError");
      return write.apply(this, args);
    };
  }
}

/** Goes back or forward, unless that would leave the site. */
const travel = (way) => async (walk) => {
  const { tab, driver } = walk;
  if (!(await tab.evaluate((can) => navigation[can], `canGo${way}`))) return;
  await driver.putAway?.(tab);
  await tab[`go${way}`]();
  // The page may answer with a reload.
  await tab.waitForTimeout(300);
  await driver.prepare(tab);
};

const SURROUNDINGS = {
  async reload(walk) {
    await walk.tab.reload();
    await walk.driver.prepare(walk.tab);
  },
  async "other tab"(walk) {
    walk.tabs[1] ??= await walk.copyOf(walk.tab);
    walk.tab = walk.tabs.find((tab) => tab !== walk.tab);
  },
  back: travel("Back"),
  forward: travel("Forward"),
  "fill storage": ({ tab }) => tab.evaluate(() => Object.assign(window, { isFull: true }) && 0),
  "free storage": ({ tab }) => tab.evaluate(() => Object.assign(window, { isFull: false }) && 0),
  "cut downloads": ({ tab }) => tab.route(/assets\/(es|zh-Hans)/, (route) => route.abort()),
  "mend downloads": ({ tab }) => tab.unrouteAll(),
};

/** Twice as many of the page's own steps as changes of surroundings. */
export function randomSteps({ edits, looks }, seed, length) {
  const random = seeded(seed);
  const own = { ...edits, ...looks };
  return Array.from({ length }, () => random.pick(Object.keys(random.between(0, 2) ? own : SURROUNDINGS)));
}

/** As when a link to this same page is followed. */
export const follow = (fragment) => async (tab) => {
  await tab.evaluate((hash) => location.assign(hash), fragment);
  await tab.waitForTimeout(300);
};

/**
 * A driver has `path`; `prepare(tab)`, which waits for the page; `see(tab)`, which gives the work on it; and
 * `warning(tab)`. Each of its `edits` is a pattern for the stored paths that it touches, and a function that is given a
 * tab, a number that is new each time, and a memory of the walk. Its `looks` are such functions that touch nothing.
 */
export async function walkThrough(context, site, driver, steps) {
  await context.addInitScript(breakableStorage);
  const open = async (url, inherited) => {
    const tab = await context.newPage();
    if (inherited) {
      await tab.addInitScript(([state, session]) => {
        if (window.name) return;
        window.name = "copy";
        history.replaceState(state, "");
        Object.assign(sessionStorage, session);
      }, inherited);
    }
    await tab.goto(url);
    await driver.prepare(tab);
    return tab;
  };
  const copyOf = async (tab) => open(tab.url(), await tab.evaluate(() => [history.state, { ...sessionStorage }]));
  const first = await open(site.url + driver.path);
  const walk = { driver, copyOf, tabs: [first], tab: first };
  const memory = {};
  /** What was touched while a write could fail, and so may go with a later one. */
  const waiting = new Set();
  let stored = {};
  for (const [count, step] of steps.entries()) {
    const after = `after ${steps.slice(0, count + 1).join(", ")}`;
    const [touches, act] = driver.edits[step] ?? [undefined, driver.looks[step]];
    await (SURROUNDINGS[step]?.(walk, memory) ?? act(walk.tab, count, memory));
    if (/storage|downloads/.test(step)) continue;
    if (touches && (await walk.tab.evaluate(() => window.isFull))) waiting.add(touches);
    // A real reload would end the history and the failures that the walk is here to try, so a copy of the tab stands in.
    for (const tab of walk.tabs) {
      const breach = async () => {
        const isWarned = await driver.warning(tab);
        if (isWarned && !driver.warnsAfterReload) return undefined;
        const copy = await copyOf(tab);
        const seen = isWarned ? await driver.warnsAfterReload(tab) : await driver.see(tab);
        const reloaded = isWarned ? seen && (await driver.warnsAfterReload(copy)) : await driver.see(copy);
        await copy.close();
        return JSON.stringify(seen) === JSON.stringify(reloaded) ? undefined : { seen, reloaded };
      };
      await expect.poll(breach, { message: after }).toBeUndefined();
    }
    const [before, allowed] = [stored, touches ? [touches, ...waiting] : []];
    stored = await storedValues(walk.tab);
    const untouched = pathsChanged(before, stored).filter((path) => !allowed.some((pattern) => pattern.test(path)));
    expect(untouched, `written untouched ${after}`).toEqual([]);
    await driver.check?.(walk, memory, after, stored);
  }
}
