import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

let persistRequests = 0;
globalThis.addEventListener = () => {};
Object.defineProperty(globalThis, "navigator", { value: { storage: { persist: () => persistRequests++ } } });
const { KeptWork } = await importSource("web/platform/kept-work.ts");

/** Its tabs hear of each other only when `tell` is called. */
function memory(entries) {
  const watchers = [];
  const place = {
    entries,
    isFull: false,
    read: async () => structuredClone(place.entries),
    async write(edits) {
      if (place.isFull) throw new Error("The store is full.");
      Object.assign(place.entries, edits);
    },
    watch: (changed) => watchers.push(changed),
    tell: () => Promise.all(watchers.map((changed) => changed())),
    async open() {
      const work = new KeptWork(place);
      await work.opened;
      return work;
    },
  };
  return place;
}

test("the browser is asked to keep its storage once, and only after something is made", async () => {
  const work = await memory({ size: "4" }).open();
  await work.edit({ size: "4" });
  assert.equal(persistRequests, 0);
  for (const size of ["5", "6"]) await work.edit({ size });
  assert.equal(persistRequests, 1);
});

test("a tab's edits are laid over what another tab stored, even if it never heard of that", async () => {
  const place = memory({ size: "4", stamps: "9" });
  const [ours, theirs] = [await place.open(), await place.open()];
  await theirs.edit({ stamps: "77", yaw: "8" });
  await ours.edit({ size: "5", stamps: "9" });
  assert.deepEqual(place.entries, { size: "5", stamps: "77", yaw: "8" });
  await place.tell();
  assert.deepEqual([ours.entries, ours.changedElsewhere], [place.entries, ["stamps", "yaw"]]);
});

test("an edit that could not be stored is reported, stays on show, and goes with the next one", async () => {
  const place = memory({});
  const work = await place.open();
  place.isFull = true;
  await work.edit({ size: "5" });
  await place.tell();
  assert.deepEqual(
    [work.failure.message, work.isUnstored("size"), work.entries],
    ["The store is full.", true, { size: "5" }],
  );
  place.isFull = false;
  await work.edit({ yaw: "8" });
  assert.deepEqual([work.failure, place.entries], [undefined, { size: "5", yaw: "8" }]);
});

test("a file that another tab did not change stays the same object", async () => {
  const place = memory({ palette: { data: Uint8Array.of(1) }, table: { data: Uint8Array.of(2) } });
  const work = await place.open();
  const { palette } = work.entries;
  place.entries.table.data[0] = 3;
  await place.tell();
  assert.equal(work.entries.palette, palette);
  assert.deepEqual(work.changedElsewhere, ["table"]);
});
