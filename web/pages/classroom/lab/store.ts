// One student's work, as this browser keeps it.

import { t } from "../../../platform/i18n/page.js";
import type { Entries, Place } from "../../../platform/kept-work.js";
import { entriesUnder, KeptWork, prefixed } from "../../../platform/kept-work.js";
import type { Layout } from "../../../platform/places.js";
import { type DocumentFormat, type Fields, isRecord } from "../../../platform/stored-format.js";
import { bounded, isListOfText, type Work, workIn } from "./work.js";

export interface StoredWork extends Work {
  /** When each rule was written, in milliseconds since 1970. Version 1 did not say. */
  written: Record<string, number>;
  /** Only in a course: the exercises that have ever been right. They keep their mark if their rule is changed. */
  solved: string[];
}

/** Throws an error whose message is a sentence. */
export function storedWorkIn(fields: Fields): StoredWork {
  const { written = {}, solved = [] } = fields;
  if (!isRecord(written) || !Object.values(written).every(Number.isFinite) || !isListOfText(solved))
    throw new Error(t("It is cut off or damaged."));
  return { ...workIn(fields), written: written as StoredWork["written"], solved };
}

export const fieldsOf = ({ written, solved, ...work }: StoredWork): Fields => ({ ...bounded(work), written, solved });

const members = (names: string[] = []): Entries => Object.fromEntries(names.map((name) => [name, ""]));

const entriesOf = ({
  name,
  seed,
  rules = {},
  earlier = {},
  written = {},
  mistakes,
  solved,
}: Partial<StoredWork>): Entries => ({
  ...(name !== undefined && { name: name || undefined }),
  ...(seed !== undefined && { seed }),
  ...prefixed("rule:", rules),
  ...prefixed("earlier:", earlier),
  ...Object.fromEntries(Object.entries(written).map(([id, time]) => [`written:${id}`, `${time}`])),
  ...prefixed("mistake:", members(mistakes)),
  ...prefixed("solved:", members(solved)),
});

export const workOf = (entries: Entries): StoredWork => ({
  name: entries.name ?? "",
  seed: entries.seed,
  rules: entriesUnder(entries, "rule:"),
  earlier: entriesUnder(entries, "earlier:"),
  written: Object.fromEntries(
    Object.entries(entriesUnder(entries, "written:")).map(([id, time]) => [id, Number(time)]),
  ),
  mistakes: Object.keys(entriesUnder(entries, "mistake:")),
  solved: Object.keys(entriesUnder(entries, "solved:")),
});

export const layoutIn = (format: DocumentFormat): Layout => ({
  format,
  entriesIn: (fields) => entriesOf(storedWorkIn(fields)),
  fieldsOf: (entries) => fieldsOf(workOf(entries)),
});

/** In milliseconds since 1970, or 0 if that is not known. */
export const lastChange = ({ written }: StoredWork): number => Math.max(0, ...Object.values(written));

/** The exercise whose rule was written last. */
export const lastWritten = ({ written }: StoredWork): string | undefined =>
  Object.keys(written)
    .sort((one, other) => written[one] - written[other])
    .at(-1);

export class WorkStore extends KeptWork {
  /** One drawing of the page asks for the work many times for each exercise. */
  #last?: { entries: Entries; work: StoredWork };

  static async open(place: Place): Promise<WorkStore> {
    const store = new WorkStore(place);
    await store.opened;
    return store;
  }

  get work(): StoredWork {
    const { entries } = this;
    if (this.#last?.entries !== entries) this.#last = { entries, work: workOf(entries) };
    return this.#last.work;
  }

  /** Each of its lists joins the one that is there. */
  change(changes: Partial<StoredWork>): void {
    void this.edit(entriesOf(changes));
  }

  /** A rule counts as later than all that are here, even if this computer's clock is slow. */
  write(rules: Work["rules"], more: Partial<StoredWork> = {}): void {
    const time = Math.max(Date.now(), lastChange(this.work) + 1);
    const times = Object.keys(rules).map((id) => [id, time]);
    this.change({ ...more, rules, written: Object.fromEntries(times) });
  }

  erase(): void {
    void this.edit(Object.fromEntries(Object.keys(this.entries).map((name) => [name, undefined])));
  }
}
