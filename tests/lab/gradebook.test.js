import assert from "node:assert/strict";
import { test } from "node:test";
import { answers, handIn, markFor, TOTAL } from "./answers.js";
import { lab, mark, marking, solving, storedZip } from "./class.js";
import { DATE, textOf } from "./site-files.js";
import { worksheetOf } from "./worksheet.js";

test("a name is taken from a file's name only when a course site surely gave it", async () => {
  const file = handIn("me", {});
  const { students, refused } = await mark({
    "cs_101_55_lab.zip": storedZip([
      ["Ana Muñoz_4711_assignsubmission_file_/lab-me.json", file],
      ["Ana Muñoz_4712_assignsubmission_file/lab-me.json", file],
      ["Bo Li_88_assignsubmission_file_lab-me.json", file],
      ["Bo Li_88_assignsubmission_file/Eve Ng_5_assignsubmission_file_lab.json", file],
      ["Cy Roe_90_assignsubmission_file/photo.png", "x"],
    ]),
    "submissions.zip": storedZip([
      ["doejane_LATE_20231234_982345_lab-me-1.json", file],
      ["roerich_512_982346_lab_2.json", handIn("Rich Roe", {})],
      ["roerich_512_982347_lab_3.json", handIn("R", {})],
      ["Lab_4_20231187_x.json", handIn("Una", {})],
      ["lab_4_20231188_x.json", handIn("Vic", {})],
      ["lab_4_20231189_x.json", handIn("Wes", {})],
    ]),
  });
  assert.deepEqual(
    students.map(({ name, files }) => `${name} ${files.length}`),
    ["Ana Muñoz 1", "Ana Muñoz 1", "Bo Li 2", "doejane 1", "roerich 2", "Una 1", "Vic 1", "Wes 1"],
  );
  assert.equal(refused[0].owner.name, "Cy Roe");
});

test("a student's best file counts, among the exercises that the teacher counts", async () => {
  const page = await marking({
    "Ana_4_assignsubmission_file_a.json": solving(3, "Ana"),
    "Ana_4_assignsubmission_file_b.json": handIn("Ana", { green: answers.green, pack: answers.pack }, { seed: "8" }),
  });
  const result = () => page.book.students.map(({ files, mark }) => [files[0].file.slice(-6), mark]);
  assert.deepEqual(result(), [["a.json", markFor(3)]]);
  assert.deepEqual(lab.remarksOn(page.book, page.book.students[0]), ["The best of 2 files counts."]);
  page.choose({ skipped: ["clamp", "wrap"] });
  assert.deepEqual(result(), [["b.json", markFor(2, TOTAL - 2)]]);
  assert.equal(lab.markOutOf100(["clamp", "wrap", "step"], ["wrap", "step"]), 100);
});

test("totals count students, however many files they sent", async () => {
  const swapped = { clamp: answers.clamp, address: "b << 8 | a" };
  const { book, marker } = await marking({
    "a.json": handIn("A", swapped, { seed: "1" }),
    "a (1).json": handIn("A", swapped, { seed: "1" }),
    "b.json": handIn("B", swapped, { seed: "2" }),
    "b (1).json": solving(6, "B", { seed: "2" }),
    "c.json": solving(0, "C", { mistakes: ["clamp.no-clamp"] }),
  });
  const { students, mean, median, exercises, mistakes } = lab.totalsOfFiles(book, marker);
  assert.deepEqual([students, mean, median], [3, Math.round((markFor(1) + markFor(6)) / 3), markFor(1)]);
  assert.deepEqual([exercises[0].solved, exercises[4].solved, exercises[4].stuck], [2, 1, 1]);
  assert.deepEqual(
    mistakes.map(({ mistake, count, corrected }) => [mistake.name, count, corrected]),
    [
      ["Swapped bytes", 2, 1],
      ["No clamp", 1, 1],
    ],
  );
});

test("a later drop raises the question of its assignment, unless it is one new student's file or adds no hand-in", async () => {
  const first = { "ana.json": solving(9, "Ana"), "bo.json": solving(9, "Bo") };
  for (const [later, isAsked] of [
    [{ "ana (1).json": solving(2, "Ana") }, true],
    [{ "cy.json": solving(2, "Cy"), "di.json": solving(2, "Di") }, true],
    [{ "cy.json": solving(2, "Cy") }, false],
    [{ "sheet.csv": worksheetOf(["Ana"]) }, false],
    [first, false],
  ])
    assert.equal(Boolean((await marking(first, later)).unsure), isAsked, `${Object.keys(later)}`);
});

test("so does a second report, even one whose scores would all be hidden by the first", async () => {
  const report = (score) => ({
    "a.txt": textOf(
      [
        ["Name", "Attempt", "Started on", "Last accessed on", "Score"],
        ["Ana", "1", DATE, DATE, score],
      ],
      "\t",
    ),
  });
  assert.ok((await marking(report("80"), report("40"))).unsure);
  assert.ok(!(await marking(report("80"), { "ana.json": solving(2, "Ana") })).unsure);
});
