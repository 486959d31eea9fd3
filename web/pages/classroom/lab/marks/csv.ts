// The two files that a teacher saves: a table of marks to read, and the course site's own sheet, filled in.

import { t } from "../../../../platform/i18n/page.js";
import { labelOf } from "../verdict.js";
import type { Gradebook } from "./gradebook.js";
import { remarksOn } from "./remarks.js";
import type { Assignment, Sheet, SheetRow } from "./sheet.js";
import { isDate } from "./table.js";

export type Separator = "," | ";";

/** Where a number is written 1,5, Excel splits a CSV at semicolons. */
export const separatorFor = (language: string): Separator => ((1.5).toLocaleString(language).includes(",") ? ";" : ",");

const inQuotes = (text: string): string => `"${text.replaceAll('"', '""')}"`;
/** Without the byte order mark, Excel misreads every accent. */
const fileOf = (rows: unknown[][], separator: string): string =>
  `\ufeff${rows.map((cells) => `${cells.join(separator)}\r\n`).join("")}`;

/**
 * A spreadsheet may read a cell that starts with a sign as a formula, unless an apostrophe comes first. One that
 * expects the other separator may start a cell after that too. A student number stays as the gradebook has it.
 */
function textCell(text: string, separator: string): string {
  const guarded = text
    .replace(/^(?=[^\p{L}\p{N}])/u, "'")
    .replace(/[,;](?=[\s"]*[=+\-@])/g, (found) => (found === separator ? found : `${found}'`));
  return inQuotes(guarded);
}

/**
 * A row for each student, and one for each file that could not be marked, unless its sender has a mark. It has no
 * column of ids: a site would import marks by it, and the numbers in the names of files are not its users' ids.
 */
export function csvOf(book: Gradebook, separator: Separator): string {
  const { exercises, counted, students } = book;
  const titles = exercises.map(({ title }) => title);
  const head = [
    t("Name"),
    t("Typed name"),
    t("File"),
    t("Mark out of 100"),
    t("Solved", "count of exercises"),
    t("Out of"),
    ...exercises.map(({ id, title }) => (counted.includes(id) ? title : t`${title} (does not count)`)),
    t("Seed"),
    t("Corrected mistakes"),
    t("Notes", "column of remarks"),
  ];
  const marked = students.map((student) => {
    const [{ typedName, file, seed = "", marks }] = student.files;
    const faults = marks.flatMap((mark, i) =>
      mark?.kind === "wrong" || mark?.kind === "fault" ? `${titles[i]}: ${labelOf(mark)}.` : [],
    );
    const points = titles.map((_, i) => (marks[i] ? Number(marks[i].kind === "right") : ""));
    const earlier = student.corrected.map(({ exercise, mistake }) => `${titles[exercise]}: ${mistake.name}.`);
    const notes = [...remarksOn(book, student), ...faults].join(" ");
    return [
      student.name,
      typedName,
      file,
      student.mark,
      student.solved,
      counted.length,
      ...points,
      seed,
      earlier.join(" "),
      notes,
    ];
  });
  const keys = new Set(students.map(({ key }) => key));
  const refused = book.refused
    .filter(({ owner }) => !owner || !keys.has(owner.key))
    .map(({ owner, file, problem }) => [owner?.name ?? "", "", file, ...Array(head.length - 4).fill(""), problem]);
  const rows = [head, ...marked, ...refused].map((cells) =>
    cells.map((cell) => (cell && typeof cell === "string" ? textCell(cell, separator) : cell)),
  );
  return fileOf(rows, separator);
}

/** Only grades and their dates change, and any cell that a spreadsheet would take for a formula. A lone `-` is Moodle's “never”. */
export function filledSheet(sheet: Sheet, { column }: Assignment, { students }: Gradebook): string {
  const { head, rows, returned, separator, dates } = sheet;
  const grades = new Map(students.map(({ row, grade }) => [row, grade]));
  const columns = returned.includes(column) ? returned : [...returned, column];
  const written = (cell: string, i: number): string =>
    cell && (i !== column && /^\s*[=+\-@]./s.test(cell) ? textCell(cell, separator) : inQuotes(cell));
  const filled = (row: SheetRow): string[] => {
    const grade = grades.get(row);
    if (!grade) return row.cells;
    return row.cells.with(column, grade).map((cell, i) => (i === dates?.column && isDate(cell) ? dates.saved : cell));
  };
  const lines = [head, ...rows.map(filled)]
    .map((cells) => columns.map((i) => written(cells[i], i)))
    .filter((cells) => cells.some(Boolean));
  return fileOf(lines, separator);
}
