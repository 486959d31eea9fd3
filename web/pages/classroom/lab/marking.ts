// Works through the files that a teacher has given the page, lets it draw in between, and keeps them for this tab.

import { quoted } from "../../../platform/format.js";
import { t } from "../../../platform/i18n/page.js";
import { readText, writeText } from "../../../platform/storage.js";
import { nextTask } from "../../../platform/tasks.js";
import { type HandInReading, MOST_FILES, openClassFile, type Reader } from "./class-files.js";
import type { Lab } from "./lab.js";
import type { Separator } from "./marks/csv.js";
import { type Choices, Gradebook, type Refused } from "./marks/gradebook.js";
import { type MarkedFile, Marker } from "./marks/marker.js";
import { tidied } from "./marks/names.js";
import { joined, type Report } from "./marks/report.js";
import { readSiteFile } from "./marks/site-file.js";

const REDRAW_EVERY_MS = 50;
/** In session storage, so that a class's work outlasts Back and a reload, and goes when the tab is closed. */
const FILES_KEY = "glowtable.marks";
const SETTINGS_KEY = "glowtable.marks.settings";

/** All that is kept besides the hand-ins. */
export interface Settings extends Choices {
  report?: Report;
  /** The CSV's, once the teacher has chosen one. */
  separator?: Separator;
}

export class Marking {
  readonly marker: Marker;
  settings: Settings = JSON.parse(readText("sessionStorage", SETTINGS_KEY) ?? '{ "skipped": [] }');
  /** In files, while there are any to work through. */
  progress?: { done: number; total: number };
  /** Why some of the last drop was refused. */
  problems: string[] = [];
  /** The lists of names that the teacher has opened. They start folded, since the page may be on a projector. */
  readonly unfolded = new Set<string>();
  /** Files that joined earlier ones, until the teacher says whether they belong with those. Nothing is kept meanwhile. */
  unsure?: File[];
  /** Those given since the page was last at rest. */
  #dropped: File[] = [];
  #book?: Gradebook;
  #files: MarkedFile[] = [];
  #refused: Refused[] = [];
  /** Each as JSON, so that a file that is dropped twice counts once. */
  readonly #readings = new Set<string>();
  readonly #waiting: (File | Reader)[] = [];
  readonly #unkeptKeys = new Set<string>();

  constructor(
    lab: Lab,
    readonly redraw: () => void,
  ) {
    this.marker = new Marker(lab);
    const kept: HandInReading[] = JSON.parse(readText("sessionStorage", FILES_KEY) ?? "[]");
    for (const reading of kept) this.#waiting.push(async () => [reading]);
    if (kept.length > 0) void this.#work();
  }

  /** It is worked out when it is asked for. Asking after every file would cost the square of the class's size. */
  get book(): Gradebook {
    this.#book ??= new Gradebook(this.marker.exercises, this.#files, this.#refused, this.settings);
    return this.#book;
  }

  /** Whether a reload would show the same. */
  get isKept(): boolean {
    return this.#unkeptKeys.size === 0;
  }

  add(files: File[]): void {
    const isTooMany = files.length > MOST_FILES;
    this.problems = isTooMany ? [t`That is more than ${MOST_FILES} files at once, so none was marked.`] : [];
    if (!isTooMany) for (const list of [this.#waiting, this.#dropped]) list.push(...files);
    if (!this.progress) void this.#work();
  }

  /** The teacher's answer about the files in `unsure`. Another assignment's take the place of all that was here. */
  settle(isSameAssignment: boolean): void {
    const files = this.unsure ?? [];
    this.unsure = undefined;
    if (isSameAssignment) {
      this.#keepAll();
      this.redraw();
    } else {
      this.clear();
      this.add(files);
    }
  }

  choose(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#book = undefined;
    this.#keep(SETTINGS_KEY, JSON.stringify(this.settings));
    this.redraw();
  }

  clear(): void {
    [this.#files, this.#refused, this.problems] = [[], [], []];
    this.settings = { skipped: [] };
    this.#book = this.unsure = undefined;
    this.#readings.clear();
    this.unfolded.clear();
    for (const key of [FILES_KEY, SETTINGS_KEY]) this.#keep(key);
    this.redraw();
  }

  #keep(key: string, text?: string): void {
    if (writeText("sessionStorage", key, text)) this.#unkeptKeys.delete(key);
    else this.#unkeptKeys.add(key);
  }

  #keepAll(): void {
    this.#keep(FILES_KEY, `[${[...this.#readings]}]`);
    this.#keep(SETTINGS_KEY, JSON.stringify(this.settings));
  }

  async #open(file: File): Promise<Reader[]> {
    try {
      const found = await readSiteFile(file);
      if (!found) return await openClassFile(file);
      const { report } = this.settings;
      const news = found.sheet
        ? { sheet: found.sheet, column: undefined }
        : { report: report ? joined([report, found.report]) : found.report };
      this.settings = { ...this.settings, ...news };
    } catch (error) {
      this.problems.push(t`The file ${quoted(tidied(file.name))} was not opened. ${(error as Error).message}`);
    }
    return [];
  }

  #take(reading: HandInReading): void {
    const text = JSON.stringify(reading);
    if (this.#readings.has(text)) return;
    this.#readings.add(text);
    const file = tidied(reading.file);
    if (reading.work) this.#files.push(this.marker.mark(file, reading.work));
    else this.#refused.push({ file, problem: reading.problem });
  }

  /** Gives a test of whether what has come since may be from another assignment. */
  #watchForMixing(): () => boolean {
    const [files, students] = [this.#files.length, this.book.students.length];
    const { report } = this.settings;
    return () => {
      const added = this.#files.length - files;
      const isLatecomer = added === 1 && this.book.students.length > students;
      return (files > 0 && added > 0 && !isLatecomer) || Boolean(report && report !== this.settings.report);
    };
  }

  async #work(): Promise<void> {
    const mayBeMixed = this.#watchForMixing();
    let done = 0;
    let drawn = Number.NEGATIVE_INFINITY;
    this.unfolded.clear();
    while (this.#waiting.length > 0) {
      this.progress = { done, total: done + this.#waiting.length };
      if (performance.now() - drawn > REDRAW_EVERY_MS) {
        await nextTask();
        this.redraw();
        drawn = performance.now();
      }
      const next = this.#waiting.shift() as File | Reader;
      if (next instanceof File) this.#waiting.unshift(...(await this.#open(next)));
      else {
        for (const reading of await next()) this.#take(reading);
        done++;
      }
    }
    this.#book = undefined;
    const dropped = this.#dropped.splice(0);
    if (this.unsure || mayBeMixed()) this.unsure = [...(this.unsure ?? []), ...dropped];
    else if (dropped.length > 0) this.#keepAll();
    this.progress = undefined;
    this.redraw();
  }
}
