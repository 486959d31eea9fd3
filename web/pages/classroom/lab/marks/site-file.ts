// Tells a course site's grading sheet or report from a hand-in, and reads it.

import { hasLostLetters, textOf } from "../../../../platform/file-text.js";
import { t } from "../../../../platform/i18n/page.js";
import { notUtf8 } from "../class-files.js";
import { senderOf } from "./names.js";
import { type Report, reportIn } from "./report.js";
import { type Sheet, sheetIn } from "./sheet.js";
import type { Table } from "./table.js";

export type SiteFile = { sheet: Sheet; report?: undefined } | { report: Report; sheet?: undefined };

const LARGEST_TABLE = 16 * 2 ** 20;

/** With the number of the first row that is cut off, or has more cells than there are headings. */
async function tableIn(text: string): Promise<{ table: Table; damagedRow?: number }> {
  const { default: Papa } = await import("papaparse");
  const { data, errors, meta } = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), {
    delimitersToGuess: [",", ";", "\t", "|"],
    skipEmptyLines: "greedy",
    // Excel's own first line, which names the separator.
    comments: "sep=",
  });
  // A title may stand above the headings.
  const start = data.findIndex((cells) => cells.filter((cell) => cell.trim()).length > 2);
  const headings = (data[start] ?? []).map((cell) => cell.trim());
  const head = headings.slice(0, headings.findLastIndex(Boolean) + 1);
  const rows = data.slice(start + 1);
  const long = rows.findIndex((cells) => cells.slice(head.length).some((cell) => cell.trim()));
  const damaged = errors.find(({ type }) => type === "Quotes")?.row ?? (long < 0 ? undefined : start + 1 + long);
  const body = rows.map((cells) => head.map((_, i) => cells[i] ?? ""));
  return {
    table: { head, body, separator: meta.delimiter },
    damagedRow: damaged === undefined ? undefined : damaged + 1,
  };
}

/** Gives nothing for a file that may be a hand-in. Throws an error whose message is a sentence. */
export async function readSiteFile(source: File): Promise<SiteFile | undefined> {
  const { name, size } = source;
  if (senderOf(name)?.isSure) return undefined;
  if (/\.(xlsx?|ods)$/i.test(name))
    throw new Error(t("It is a spreadsheet. Download it from the course site as text, or save it as CSV."));
  if (!/\.(csv|tsv|txt)$/i.test(name)) return undefined;
  if (size > LARGEST_TABLE) throw new Error(t("It is larger than 16 MB."));
  const bytes = await source.arrayBuffer();
  const text = textOf(bytes);
  if (text.trimStart().startsWith("{")) return undefined;

  const { table, damagedRow } = await tableIn(text);
  const report = reportIn(table);
  const sheet = report ? undefined : sheetIn(source, table);
  const found = report ? { report } : sheet && { sheet };
  if (!found && /\.txt$/i.test(name) && !text.includes("\t")) return undefined;
  if (damagedRow) throw new Error(t`Its row ${damagedRow} is damaged. Download it again.`);
  if (!found)
    throw new Error(
      t("It is not a Moodle grading worksheet, a Canvas gradebook or a SCORM report with students in it."),
    );
  if (hasLostLetters(text, bytes)) throw new Error(notUtf8());
  return found;
}
