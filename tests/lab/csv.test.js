import assert from "node:assert/strict";
import { test } from "node:test";
import { answers, exerciseIds, handIn, markFor, SHARED, TOTAL } from "./answers.js";
import { cellsOf, lab, loaded, mark } from "./class.js";

test("the CSV has a row for each student, with marks and notes, and no column of ids", async () => {
  const mistakes = ["clamp.no-clamp", "address.swapped-bytes", "clamp.unknown"];
  const rules = { clamp: answers.clamp, address: "b << 8 | a", mask: "(" };
  const book = await mark({
    "b.json": handIn('Row "2", left', rules, { seed: "7", mistakes }),
    "c.json": "",
    "a.json": handIn("Row 1", answers),
    "other.json": handIn("row 1", {}, { seed: "8" }),
  });
  const csv = lab.csvOf(book, ",");
  assert.equal(csv[0], "\ufeff");
  const [head, ...rows] = cellsOf(csv);
  const titles = loaded.checkersFor("7").map(({ exercise }) => exercise.title);
  const start = ["Name", "Typed name", "File", "Mark out of 100", "Solved", "Out of"];
  assert.deepEqual(head, [...start, ...titles, "Seed", "Corrected mistakes", "Notes"]);
  const twice = (file) => `Another student has the same name. This one sent ${file}.`;
  const seedless = "The file has no seed, so the exercises on the student’s own pixel format count as not solved.";
  const notes = "The table’s address: Swapped bytes. The mask: Does not run.";
  const blank = (count) => Array(count).fill("");
  const left = 'Row "2", left';
  const points = exerciseIds.map((id) => (id === "clamp" ? "1" : "0"));
  const sharedPoints = exerciseIds.map((id) => (id in answers ? "1" : ""));
  const totals = (solved, of) => [markFor(solved), solved, of].map(String);
  assert.deepEqual(rows, [
    [left, left, "b.json", ...totals(1, TOTAL), ...points, "7", "The clamp: No clamp.", notes],
    ["Row 1", "Row 1", "a.json", ...totals(SHARED, TOTAL), ...sharedPoints, "", "", `${twice("a.json")} ${seedless}`],
    ["row 1", "row 1", "other.json", ...totals(0, TOTAL), ..."0".repeat(TOTAL), "8", "", twice("other.json")],
    ["", "", "c.json", ...blank(TOTAL + 5), "It is empty."],
  ]);
});

test("where decimals have a comma, columns have a semicolon", async () => {
  assert.deepEqual(["es", "es-ES", "de", "es-MX", "en-GB", "zh-Hans"].map(lab.separatorFor), [...";;;,,,"]);
  const csv = lab.csvOf(await mark({ "a.json": handIn("A,=1", {}) }), ";");
  assert.ok(csv.includes(`\r\n"A,'=1";"A,'=1";"a.json";0;0;${SHARED};0;`), csv);
});

test("a name or a file's name stays text in a spreadsheet", async () => {
  for (const [text, cell] of [
    ["=1+1", "'=1+1"],
    [" \t=1+1", "'=1+1"],
    ["+1", "'+1"],
    ["-1", "'-1"],
    ["@SUM(A1)", "'@SUM(A1)"],
    ["＝1+1", "'＝1+1"],
    ["007", "007"],
    ["20231234", "20231234"],
    ["A\r\n=1+1", "A =1+1"],
    ["A;=1+1;", "A;'=1+1;"],
    ["Ōta-O’Neil", "Ōta-O’Neil"],
  ]) {
    const [, row] = cellsOf(lab.csvOf(await mark({ [text]: handIn(text, {}) }), ","));
    assert.deepEqual([row[0], row[2]], [cell, cell]);
  }
});
