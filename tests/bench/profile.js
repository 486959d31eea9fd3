// Where a page's main thread spends its time, from Chromium's own trace.
const KINDS = {
  script: ["FunctionCall", "EventDispatch", "FireAnimationFrame", "RunMicrotasks", "MinorGC", "MajorGC"],
  layout: ["UpdateLayoutTree", "Layout"],
  paint: ["PrePaint", "Paint", "Layerize", "Commit"],
};
const kindOf = (name) => Object.keys(KINDS).find((kind) => KINDS[kind].includes(name));

/** The tasks that ran during `work`, each with its milliseconds in all and by kind. */
export async function tasksDuring(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "toplevel"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  const events = traceEvents
    .filter(({ pid, tid, dur }) => pid === main.pid && tid === main.tid && dur > 0)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);

  const tasks = [];
  let open = [];
  for (const { name, ts, dur, tdur = dur } of events) {
    open = open.filter(({ end }) => end > ts);
    // The thread's own time, which leaves out its waits for a core that other processes hold.
    const ms = tdur / 1000;
    const kind = kindOf(name);
    if (name.endsWith("::RunTask") && open.length === 0) {
      tasks.push({ all: ms, script: 0, layout: 0, paint: 0, other: ms });
      open.push({ kind: "other", end: ts + dur });
    } else if (kind && open.length > 0) {
      // A layout that a script forces counts as layout.
      tasks.at(-1)[open.at(-1).kind] -= ms;
      tasks.at(-1)[kind] += ms;
      open.push({ kind, end: ts + dur });
    }
  }
  return tasks;
}
