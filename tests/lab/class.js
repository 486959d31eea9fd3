// Gives files to the marks page's model, as a teacher does by dropping them.
import { strToU8, Zip, ZipPassThrough } from "fflate";
import { importSource } from "../support/source.js";
import { answers, handIn } from "./answers.js";

export const lab = await importSource("tests/lab/entry.js");
export const loaded = await lab.loadLab();

/** When every file was saved. */
export const SAVED = Date.UTC(2026, 2, 9, 8, 30);

/** Each drop is files by name, and is worked through before the next. */
export async function marking(...drops) {
  let finish;
  const page = new lab.Marking(loaded, () => page.progress || finish?.());
  for (const files of drops) {
    await new Promise((resolve) => {
      finish = resolve;
      page.add(Object.entries(files).map(([name, content]) => new File([content], name, { lastModified: SAVED })));
    });
  }
  return page;
}

export const mark = async (...drops) => (await marking(...drops)).book;

/** A hand-in with the first exercises solved. */
export const solving = (count, name, more) =>
  handIn(name, Object.fromEntries(Object.entries(answers).slice(0, count)), { seed: "7", ...more });

/** As RFC 4180 has it. */
export const cellsOf = (csv, separator = ",") =>
  csv
    .slice(1, -2)
    .split("\r\n")
    .map((line) =>
      [...(line + separator).matchAll(new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}"]*))${separator}`, "g"))].map(
        ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare,
      ),
    );

/** Stored as they are, so that a test can damage one. Unlike zipSync, it can repeat a name. */
export function storedZip(entries) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, content] of entries) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(typeof content === "string" ? strToU8(content) : content, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
