// The rules for kept work, on each page that keeps any. WALK_SEED gives other random walks.
import { test } from "../support.js";
import { essayDriver } from "./essay-driver.js";
import { labDriver } from "./lab-driver.js";
import { lessonDriver } from "./lesson-driver.js";
import { randomSteps, walkThrough } from "./walk.js";
import { workbenchDriver } from "./workbench-driver.js";

const SEED = Number(process.env.WALK_SEED ?? 22);

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Besides its random walk, each page takes the shortest walks that are known to have lost work. */
const PAGES = {
  "the lesson editor": [
    lessonDriver,
    ["add a long rule"],
    ["Spanish", "type", "cut downloads", "Chinese"],
    ["type", "start again", "drop", "choose another", "undo", "redo"],
    ["paste too much"],
    ["fill storage", "open a translation"],
    ["type", "other tab", "type"],
    ["fill storage", "type", "reload"],
    ["link to the standard lesson", "Spanish", "back"],
  ],
  "the lab": [
    labDriver,
    ["other tab", "fill storage", "answer 1", "other tab", "answer 2", "other tab", "free storage", "answer 3"],
    ["answer 1", "see another seed", "see the format", "back", "answer 2"],
    ["link in Spanish", "back"],
  ],
  "the workbench": [
    workbenchDriver,
    ["type Mine", "other tab", "type Other", "other tab", "type Mine"],
    ["type Mine", "other tab", "type Other", "other tab", "undo"],
    ["fill storage", "open a palette", "type Mine", "free storage", "type Other", "open a palette"],
    ["choose a blend", "open a table", "undo"],
    ["type Mine", "follow a link", "show my own", "undo", "redo"],
    ["other tab", "play and pause", "magnify"],
    ["type Mine", "follow a link", "Spanish", "back"],
  ],
  "the essay": [
    essayDriver,
    ["explore the sketch", "other tab", "type Other", "other tab", "close"],
    ["change Explore", "close"],
    ["change Explore", "change the view", "open Explore"],
    ["change Embed", "change the view", "change Embed", "embed in full, and back"],
  ],
};

for (const [name, [driver, ...walks]] of Object.entries(PAGES)) {
  for (const steps of walks)
    test(`${name}: ${steps.join(", ")}`, ({ context, site }) => walkThrough(context, site, driver, steps));
  test(`${name}: a random walk`, async ({ context, site }) => {
    test.slow();
    await walkThrough(context, site, driver, randomSteps(driver, SEED, 24));
  });
}
