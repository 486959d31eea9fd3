import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { read } from "../../build-scripts/shell.js";
import { answers, answersFor, handIn, markFor, SHARED, TOTAL } from "./answers.js";
import { lab, loaded, mark, marking } from "./class.js";

const bestFiles = ({ students }) => students.map(({ files }) => files[0]);

test("what version 1 wrote opens whole, and is marked as it was", async () => {
  const [file, stored] = ["hand-in", "store"].map((name) => read(`tests/fixtures/lab-v1/${name}.json`));
  const { name, rules } = JSON.parse(file);
  assert.deepEqual(lab.readWork(stored, lab.storeFormat), { name, rules });
  const [row] = bestFiles(await mark({ "a.json": file }));
  assert.deepEqual(
    row.marks.slice(0, 12).map(({ kind }) => kind),
    [...Array(9).fill("right"), "wrong", "fault", "wrong"],
  );
});

test("a later release migrates a file of version 1", () => {
  const next = { ...lab.handInFormat, version: 2, upgrade: (file, from) => ({ ...file, name: `from ${from}` }) };
  assert.equal(lab.readWork(handIn("A", {}), next).name, "from 1");
});

test("a file's own claims count for nothing", async () => {
  const claims = { solved: 12, marks: Array(12).fill({ kind: "right" }) };
  const { students } = await mark({ "a.json": handIn("A", { clamp: "sum", wrap: answers.wrap, extra: "1" }, claims) });
  assert.equal(students[0].solved, 1);
});

test("a damaged or foreign file is named with its cause, and the rest are marked", async () => {
  const good = handIn("A", answers);
  const many = (count, content) =>
    zipSync(Object.fromEntries(Array.from({ length: count }, (_, i) => [i, content])), { level: 1 });
  const bad = {
    "empty.json": ["", /empty/],
    "cut.json": [good.slice(0, 90), /cut off/],
    "photo.png": [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0xff, 0]), /not a file that Hand in saved/],
    "lesson.json": [read("tests/fixtures/v1/lesson.json"), /not a file that Hand in saved/],
    "null.json": ["null", /not a file that Hand in saved/],
    "newer.json": [handIn("A", {}, { version: 99 }), /version 99, from a newer/],
    "versionless.json": [handIn("A", {}, { version: "1" }), /version is missing or damaged/],
    "name.json": [handIn(["A"], {}), /"name"/],
    "rules.json": [handIn("A", { clamp: 63 }), /"rules"/],
    "seed.json": [handIn("A", {}, { seed: 7 }), /"seed"/],
    "mistakes.json": [handIn("A", {}, { mistakes: "none" }), /"mistakes"/],
    "latin.json": [Buffer.from(handIn("Muñoz", {}), "latin1"), /not UTF-8/],
    "film.mp4": [new Uint8Array(2 ** 20 + 1), /larger than 1 MB/],
    "broken.zip": [good, /cannot be opened/],
    "crowd.zip": [many(2001, new Uint8Array(1)), /more than 2000 files/],
    "swollen.zip": [many(33, new Uint8Array(2 ** 20)), /32 MB/],
  };
  const files = Object.fromEntries(Object.entries(bad).map(([name, [content]]) => [name, content]));
  const book = await mark({ ...files, "good.json": good });
  assert.deepEqual(
    book.refused.map(({ file }) => file),
    Object.keys(bad),
  );
  for (const { file, problem } of book.refused) assert.match(problem, bad[file][1], file);
  assert.deepEqual(
    book.students.map(({ solved }) => solved),
    [SHARED],
  );
});

test("a huge paste costs its own exercise and no other", async () => {
  const rules = { ...answers, clamp: answers.clamp + " ".repeat(2 ** 21) };
  const [row] = (await mark({ "a.json": lab.writeWork({ name: "A", rules }, lab.handInFormat) })).students;
  assert.deepEqual([row.solved, row.files[0].marks[0].fault.cause], [SHARED - 1, "tooLong"]);
});

test("a hand-in is marked on its own seed's format, and one with no seed gains nothing by that", async () => {
  const rules = { ...answers, ...answersFor(loaded.pipelines.formatOf("7")) };
  const { students } = await mark({
    "a.json": handIn("A", rules, { seed: "7" }),
    "b.json": handIn("B", rules, { seed: "20231234" }),
    "c.json": handIn("C", rules),
  });
  assert.deepEqual(
    students.map(({ solved, files, mark }) => [solved, files[0].marks.filter(Boolean).length, mark]),
    [
      [TOTAL, TOTAL, 100],
      [SHARED, TOTAL, markFor(SHARED)],
      [SHARED, SHARED, markFor(SHARED)],
    ],
  );
});

test("a class in which no file has a seed is marked out of the shared exercises", async () => {
  const page = await marking({ "a.json": handIn("A", answers), "b.json": handIn("B", { clamp: answers.clamp }) });
  const marks = () => page.book.students.map(({ mark }) => mark);
  assert.deepEqual([page.book.offered.length, marks()], [SHARED, [100, markFor(1, SHARED)]]);
  page.choose({ skipped: Object.keys(answers) });
  assert.deepEqual([page.book.counted.length, marks()], [TOTAL - SHARED, [0, 0]]);
});
