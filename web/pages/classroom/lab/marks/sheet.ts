// A course site's own grading sheet: Moodle's worksheet for one assignment, or Canvas's export of a gradebook.

import { t } from "../../../../platform/i18n/page.js";
import { type Site, tidied } from "./names.js";
import { columnCalled, isDate, isNumber, numberIn, type Table } from "./table.js";

export interface SheetRow {
  /** It is absent from a row that is not a student's. */
  number?: string;
  name: string;
  cells: string[];
}

export interface Assignment {
  title: string;
  column: number;
  maximum: number;
}

export interface Sheet {
  site: Site;
  file: string;
  head: string[];
  rows: SheetRow[];
  assignments: Assignment[];
  /** The columns that go back to the site, besides the assignment's. */
  returned: number[];
  /** What Moodle calls every student in the names of files, if the assignment is marked anonymously. */
  anonymousName?: string;
  /**
   * Moodle skips a grade that has changed since its date in the sheet, and can read that date only in English. Any other
   * gives way to the time at which the sheet was saved.
   */
  dates?: { column: number; saved: string };
  separator: string;
  decimalMark: string;
}

/** `Participant 4`, in any language. */
const PARTICIPANT = /^(\p{L}\D*?)\s*(\d+)$/u;
const decimalMarkIn = (cell: string): string => (cell.includes(",") ? "," : ".");

/**
 * Moodle writes its headings in the teacher's language, but its columns in one order: the maximum is the same in every
 * row, and follows the grade.
 */
function gradeColumnsIn(table: Table): [grade: number, maximum: number] {
  const { head, body } = table;
  if (columnCalled(table, "Identifier") >= 0 && columnCalled(table, "Grade") >= 0)
    return [columnCalled(table, "Grade"), columnCalled(table, "Maximum grade")];
  const isMaximum = (i: number): boolean =>
    body.every(
      (cells) => numberIn(cells[i]) === numberIn(body[0][i]) && (!cells[i - 1].trim() || isNumber(cells[i - 1])),
    );
  const maximum = head.findLastIndex((_, i) => i > 2 && i < head.length - 2 && isMaximum(i));
  return [maximum - 1, maximum];
}

function gradeDateColumnIn(table: Table, maximumColumn: number): number | undefined {
  const { head, body } = table;
  const named = columnCalled(table, "Last modified (grade)");
  const dated = head.findLastIndex((_, i) => body.every((cells) => cells[i].trim() === "-" || isDate(cells[i])));
  return named >= 0 ? named : dated > maximumColumn ? dated : undefined;
}

/**
 * Moodle exports a teacher's comments as plain text, and importing them would erase their links and formatting. They
 * follow the date of the grade.
 */
function withoutComments({ head, body }: Table, maximumColumn: number, last = head.length): number[] {
  return head.map((_, i) => i).filter((i) => i <= Math.max(last, maximumColumn) || body.every((cells) => !cells[i]));
}

function worksheetIn({ name: file, lastModified }: File, whole: Table): Sheet | undefined {
  const { head } = whole;
  const identifier = Math.max(0, columnCalled(whole, "Identifier"));
  const partsOf = (cells: string[]): string[] => cells[identifier]?.trim().match(PARTICIPANT) ?? [];
  const body = whole.body.filter((cells) => partsOf(cells).length > 0);
  if (body.length <= whole.body.length / 2) return undefined;

  const [column, maximumColumn] = gradeColumnsIn({ ...whole, body });
  const maximumCell = body.map((cells) => cells[maximumColumn]).find(isNumber) ?? "";
  const maximum = numberIn(maximumCell);
  // A scale has its words in every row, one on each line.
  const hasScale = body[0].some((cell, i) => cell.includes("\n") && body.every((cells) => cells[i] === cell));
  if (!(maximum > 0) && (column >= 0 || hasScale))
    throw new Error(t("It has no maximum grade. In the assignment’s settings, set the type of grade to points."));
  if (!(maximum > 0)) return undefined;

  const isEnglish = columnCalled(whole, "Maximum grade") >= 0;
  // Without names, only the status stands between the identifier and the grade.
  const nameColumn = isEnglish ? columnCalled(whole, "Full name") : column > 2 ? 1 : -1;
  const dateColumn = gradeDateColumnIn({ ...whole, body }, maximumColumn);
  return {
    site: "moodle",
    file,
    head,
    rows: body.map((cells) => ({
      number: partsOf(cells)[2],
      name: tidied(cells[nameColumn] ?? cells[identifier]),
      cells,
    })),
    assignments: [{ title: head[column], column, maximum }],
    returned: withoutComments({ ...whole, body }, maximumColumn, dateColumn),
    dates: dateColumn && !isEnglish ? { column: dateColumn, saved: new Date(lastModified).toISOString() } : undefined,
    anonymousName: partsOf(body[0])[1],
    // Whatever a spreadsheet has made of the file, Moodle's import expects commas, and a point in English.
    separator: ",",
    decimalMark: isEnglish ? "." : decimalMarkIn(maximumCell),
  };
}

/** Canvas's headings, and its `Points Possible`, are English in every language. */
function canvasGradebookIn(file: string, table: Table): Sheet | undefined {
  const { head, body } = table;
  const [id, section] = ["ID", "Section"].map((heading) => columnCalled(table, heading));
  const nameColumns = ["Student", "LastName", "FirstName"]
    .map((name) => columnCalled(table, name))
    .filter((i) => i >= 0);
  if (id < 0 || section < 0 || nameColumns.length === 0) return undefined;
  const points = body.find((cells) => /^points possible$/i.test(cells[nameColumns[0]].trim())) ?? [];
  // An assignment's heading ends in its number, and a total's does not.
  const assignments = head
    .map((title, column) => ({ title, column, maximum: numberIn(points[column]) }))
    .filter(({ title, maximum }) => /\(\d+\)$/.test(title) && maximum > 0);
  if (assignments.length === 0)
    throw new Error(
      t("It has no assignment with points. Publish the lab’s assignment, and export the gradebook again."),
    );
  return {
    site: "canvas",
    file,
    head,
    rows: body.map((cells) => ({
      number: cells[id].trim().match(/^\d+$/)?.[0],
      name: tidied(nameColumns.map((i) => cells[i]).join(", ")),
      cells,
    })),
    assignments,
    // Other assignments stay behind, or the import would undo what has been graded since the export.
    returned: head.map((_, i) => i).filter((i) => i <= Math.max(id, section)),
    separator: table.separator === ";" ? ";" : ",",
    decimalMark: decimalMarkIn(points[assignments[0].column]),
  };
}

/** Gives nothing for another kind of table. Throws an error whose message is a sentence. */
export function sheetIn(file: File, table: Table): Sheet | undefined {
  const sheet = canvasGradebookIn(file.name, table) ?? worksheetIn(file, table);
  const numbers = new Set<string | undefined>();
  for (const { number } of sheet?.rows ?? []) {
    if (number && numbers.has(number))
      throw new Error(t`It has two rows for student number ${number}. Download it again.`);
    numbers.add(number);
  }
  return sheet;
}

/** Rounded to about a hundredth of the maximum, so that a mark out of 100 is the one that the lab shows. */
export function gradeOf(share: number, { maximum }: Assignment, { decimalMark }: Sheet): string {
  const steps = 10 ** Math.max(0, Math.ceil(2 - Math.log10(maximum)));
  const grade = share === 1 ? maximum : Math.min(maximum, Math.round(share * maximum * steps) / steps);
  return String(grade).replace(".", decimalMark);
}

/** Canvas writes EX for a student who is excused, and N/A for one who was not given the assignment. */
export const isExcused = ({ cells }: SheetRow, { column }: Assignment): boolean =>
  /^(ex|n\/a)$/i.test(cells[column].trim());
