import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exerciseIds } from "./answers.js";
import { cellsOf, lab, marking, solving } from "./class.js";
import { countsOf, DATE, textOf, totalsOf } from "./site-files.js";

/** The grades below are worked by hand, out of the first fifteen exercises. */
const skipped = exerciseIds.slice(15);

async function mark(...drops) {
  const page = await marking(...drops);
  page.choose({ skipped });
  return page.book;
}

const filled = (book) => cellsOf(lab.filledSheet(book.sheet, book.assignment, book), book.sheet.separator);
const gradesIn = (book, column = 4) =>
  filled(book)
    .slice(1)
    .map((cells) => cells[column]);

const ENGLISH = [
  ...["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade", "Grade can be changed"],
  ...["Last modified (submission)", "Last modified (grade)", "Feedback comments"],
];
const SPANISH = [
  ...["Identificador", "Nombre completo", "Número de ID", "Estado", "Calificación", "Calificación máxima"],
  ...[
    "La calificación puede ser cambiada",
    "Última modificación (entrega)",
    "Última modificación (calificación)",
    "Comentarios",
  ],
];
const CLASS = [
  [4, "Ana Ruiz"],
  [15, "Ana Ruiz"],
  [12, "Zoë O'Brien"],
  [1, "小明 王"],
  [3, "Ben Away", "55.00", "- Good, but late"],
];
const worksheet = (students = CLASS, { head = ENGLISH, word = "Participant ", maximum = "100.00" } = {}) => [
  head,
  ...students.map(([number, name, grade = "", comment = ""]) => [
    `${word}${number}`,
    name,
    `${20230000 + number}`,
    "Submitted",
    grade,
    maximum,
    "Yes",
    DATE,
    "-",
    comment,
  ]),
];
const sent = (name, number, count) => ({ [`${name}_${number}_assignsubmission_file_lab.json`]: solving(count, "me") });
const FILES = { ...sent("Ana Ruiz", 4, 6), ...sent("Ana Ruiz", 15, 5), ...sent("Zoë OBrien", 12, 3) };

test("Moodle's worksheet comes back with grades, whether it is dropped first or last", async () => {
  const sheet = { "Grades.csv": `\ufeff${textOf(worksheet())}` };
  const expected = worksheet().map((cells, i) =>
    cells.with(4, ["Grade", "40", "33", "20", "", "55.00"][i]).slice(0, -1),
  );
  for (const book of [await mark(sheet, FILES), await mark(FILES, sheet), await mark({ ...FILES, ...sheet })])
    assert.deepEqual(filled(book), expected);
});

test("comments stay behind in any language, since an import would erase their formatting", async () => {
  for (const head of [ENGLISH, SPANISH]) {
    const headFor = async (students) => filled(await mark({ "a.csv": textOf(worksheet(students, { head })) }))[0];
    assert.deepEqual(await headFor(CLASS), head.slice(0, -1));
    assert.deepEqual(await headFor(CLASS.slice(0, 4)), head);
  }
});

test("grades are on the sheet's scale, with its decimal mark, in any language", async () => {
  for (const [options, grades] of [
    [{ maximum: "15.00" }, ["6", "5", "3"]],
    [{ maximum: "1.00" }, ["0.4", "0.33", "0.2"]],
    [{ maximum: "10,00", head: SPANISH, word: "Participante" }, ["4", "3,3", "2"]],
    // A spreadsheet wrote this comma, and an English Moodle would stop reading at it.
    [{ maximum: "10,00" }, ["4", "3.3", "2"]],
  ]) {
    const book = await mark({ "a.csv": textOf(worksheet(CLASS, options)), ...FILES });
    assert.deepEqual(gradesIn(book).slice(0, 3), grades);
  }
});

test("a date that Moodle could not read back gives way to the sheet's own time, where a grade replaces another", async () => {
  const datesFor = async (head, date) => {
    const rows = worksheet(CLASS, { head }).map((cells, i) => (i === 1 || i === 5 ? cells.with(8, date) : cells));
    return gradesIn(await mark({ "a.csv": textOf(rows), ...FILES }), 8);
  };
  const spanish = "lunes, 2 de marzo de 2026, 17:59";
  assert.deepEqual(await datesFor(SPANISH, spanish), ["2026-03-09T08:30:00.000Z", "-", "-", "-", spanish]);
  assert.deepEqual(await datesFor(ENGLISH, DATE), [DATE, "-", "-", "-", DATE]);
});

test("a worksheet that a spreadsheet has saved again gives the same file", async () => {
  const rows = worksheet();
  const expected = filled(await mark({ "a.csv": textOf(rows), ...FILES }));
  for (const [name, content] of Object.entries({
    "semicolons.csv": `sep=;\r\n${textOf(rows, ";").replaceAll("\n", "\r\n")}`,
    "titled.CSV": `Lab 4,,,\n\n${textOf(rows)},,,\n`,
    "unicode.txt": Buffer.from(`\ufeff${textOf(rows, "\t")}`, "utf16le"),
    "short.csv": textOf(rows).replaceAll(",\n", "\n"),
  }))
    assert.deepEqual(filled(await mark({ [name]: content, ...FILES })), expected, name);
});

test("a maximum may have an exponent or full-width digits", async () => {
  for (const maximum of ["4.00E+01", "４０"]) {
    const [head, ...body] = worksheet();
    const book = await mark({ "a.csv": textOf([head, ...body.map((cells) => cells.with(5, maximum))]), ...FILES });
    assert.equal(book.assignment.maximum, 40, maximum);
  }
});

test("a file that no site has named gets a row only if one student has its name", async () => {
  const book = await mark({
    "a.csv": textOf(worksheet()),
    "ana.json": solving(9, "Ana Ruiz"),
    "wang.json": solving(3, "王小明"),
    "zoe.json": solving(6, "o’brien, zoe"),
    "who.json": solving(9, "Ben"),
    "nobody.json": solving(9, ""),
  });
  assert.deepEqual(gradesIn(book), ["", "", "40", "20", "55.00"]);
  assert.deepEqual(
    book.students.filter(({ doubt }) => doubt).map(({ name, doubt }) => `${name}: ${doubt}`),
    ["Ana Ruiz: namesakes", "Ben: absent", "No name: absent"],
  );
});

test("a number never gives a mark to a student of another name", async () => {
  const book = await mark({
    "a.csv": textOf(worksheet()),
    ...FILES,
    ...sent("Group B", 3, 9),
    ...sent("Late Comer", 99, 9),
  });
  assert.deepEqual(gradesIn(book), ["40", "33", "20", "", "55.00"]);
  assert.deepEqual(
    book.students.flatMap(({ doubt }) => doubt ?? []),
    ["otherName", "absent"],
  );
});

test("another assignment's worksheet is not filled, even where a namesake has the number", async () => {
  for (const numbers of [
    [15, 1, 3, 4, 12],
    [21, 22, 23, 24, 25],
  ]) {
    const shuffled = CLASS.map((student, i) => student.with(0, numbers[i]));
    const book = await mark({ "a.csv": textOf(worksheet(shuffled)), ...FILES });
    assert.ok(book.isSheetForeign);
    assert.deepEqual(gradesIn(book), ["", "", "", "", "55.00"]);
  }
});

test("an anonymous assignment is filled by number", async () => {
  const rows = worksheet().map((cells) => cells.toSpliced(1, 2));
  const book = await mark({ "a.csv": textOf(rows), ...sent("Participant", 15, 3), ...sent("Participant", 1, 6) });
  assert.deepEqual(gradesIn(book, 2), ["", "20", "", "40", "55.00"]);
});

test("a name in a sheet stays text", async () => {
  assert.equal(filled(await mark({ "a.csv": textOf(worksheet([[1, "=1+1"]])) }))[1][1], "'=1+1");
});

test("a sheet that cannot be used is refused with its cause, and the last one stays", async () => {
  const scale = worksheet(CLASS, { head: ENGLISH.with(5, "Scale"), maximum: "Fail\nPass" });
  for (const [name, content, cause] of [
    ["scale.csv", textOf(scale), /no maximum grade/],
    ["latin.csv", Buffer.from(textOf(worksheet()), "latin1"), /not UTF-8/],
    ["twice.csv", textOf(worksheet([...CLASS, [4, "Eve"]])), /two rows for student number 4/],
    ["cut.csv", textOf(worksheet()).slice(0, -9), /row 6 is damaged/],
    ["other.csv", "red,green,blue\n1,2,3\n", /not a Moodle grading worksheet/],
    ["report.xlsx", "PK", /as text/],
  ]) {
    const { problems, book } = await marking({ "good.csv": textOf(worksheet()) }, { [name]: content });
    assert.match(problems.join(), cause, name);
    assert.equal(book.sheet.file, "good.csv");
  }
});

test("Canvas's export comes back with its first columns and the chosen assignment alone", async () => {
  const rows = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (70)", "Lab (71)", "Current Score"],
    ["", "", "", "", "", "Manual Posting", "", ""],
    ["    Points Possible", "", "", "", "", "5,00", "20,00", "(read only)"],
    ["Ruiz, Ana", "4711", "007", "ar1", "A", "3,00", "", "60,00"],
    ["Ruiz, Ana", "4712", "008", "ar2", "A", "4,00", "12,00", "80,00"],
    ["Roe, Cy", "4713", "009", "cr", "A", "", "EX", ""],
  ];
  const page = await marking({
    "export.csv": textOf(rows, ";"),
    "ruizana_4711_982345_lab.json": solving(5, "me"),
    "roecy_LATE_4713_982346_lab.json": solving(5, "me"),
  });
  assert.equal(page.book.assignment, undefined);
  page.choose({ column: 6, skipped });
  assert.deepEqual(
    filled(page.book),
    rows.toSpliced(1, 1).map((cells, i) => [...cells.slice(0, 5), ["Lab (71)", "20,00", "6,7", "12,00", "EX"][i]]),
  );
});

const samples = process.env.GLOWTABLE_SAMPLES;

test("a real Moodle's exports", { skip: !samples && "GLOWTABLE_SAMPLES is not set" }, async () => {
  const file = (name) => ({ [name]: readFileSync(join(samples, "moodle", name)) });
  for (const zip of ["submissions-flat.zip", "submissions-in-folders.zip"]) {
    const rows = filled(await mark(file(zip), file("grading-worksheet.csv"))).slice(1);
    const grades = rows.filter((cells) => cells[4]).map((cells) => [cells[0].split(" ")[1], Number(cells[4])]);
    assert.deepEqual([rows.length, Object.fromEntries(grades)], [22, { 6: 100, 4: 40, 15: 33, 1: 27, 12: 20, 17: 7 }]);
  }
  const totals = totalsOf(await marking(file("scorm-interactions.txt")));
  assert.equal(totals.students, 16);
  assert.deepEqual(countsOf(totals).slice(0, 2), [
    ["clamp.no-clamp", 2, 0],
    ["clamp.wrapping-at-64", 2, 0],
  ]);
});
