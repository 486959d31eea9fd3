// A student's work as a course site keeps it, in `cmi.suspend_data`, and how it joins the work in this browser. Every
// later release must still open it.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { t } from "../../../../platform/i18n/page.js";
import {
  documentFormat,
  type Fields,
  isRecord,
  readDocument,
  writeDocument,
} from "../../../../platform/stored-format.js";
import { fieldsOf, type StoredWork, storedWorkIn } from "../store.js";

/** In characters, by the standard. */
const LONGEST_RECORD = 4096;

/** Version 1 had no times. A browser's copy listed the rules that the site held, so any other rule is the later one. */
function withTimes({ sent, ...fields }: Fields): Fields {
  if (!isRecord(sent) || !isRecord(fields.rules)) return fields;
  const unsent = Object.entries(fields.rules).filter(([id, rule]) => rule !== sent[id]);
  return { ...fields, written: Object.fromEntries(unsent.map(([id]) => [id, 1])) };
}

export const recordFormat = documentFormat("glowtable-lab-course", [withTimes]);

/** Base64 has no character that a course site might escape or drop. The longest rules are left out until it fits. */
export function packRecord(work: StoredWork): { text: string; isWhole: boolean } {
  const lengthOf = (id: string): number => Math.max(work.rules[id].length, work.earlier?.[id]?.length ?? 0);
  const fitting = Object.keys(work.rules).sort((one, other) => lengthOf(one) - lengthOf(other));
  const among = (rules = {}): StoredWork["rules"] =>
    Object.fromEntries(Object.entries<string>(rules).filter(([id]) => fitting.includes(id)));
  for (let isWhole = true; ; isWhole = false) {
    const fields = fieldsOf({ ...work, rules: among(work.rules), earlier: among(work.earlier) });
    const text = btoa(strFromU8(deflateSync(strToU8(writeDocument(recordFormat, fields))), true));
    if (text.length <= LONGEST_RECORD || !fitting.pop()) return { text, isWhole };
  }
}

/** Throws an error whose message is a sentence. */
export function unpackRecord(text: string): StoredWork {
  let unpacked: string;
  try {
    unpacked = strFromU8(inflateSync(strToU8(atob(text), true)));
  } catch {
    throw new Error(t("It is cut off or damaged."));
  }
  return storedWorkIn(readDocument(t, unpacked, recordFormat, t("It is cut off or damaged.")));
}

/**
 * What the site's record adds to the work here. For each exercise the later rule counts, unless only the other side
 * knew that the exercise was solved.
 */
export function newsIn(record: StoredWork, here: StoredWork): Partial<StoredWork> {
  const rank = ({ solved, written }: StoredWork, id: string): number =>
    (solved.includes(id) ? 2 ** 50 : 0) + (written[id] ?? 0);
  const ids = Object.keys(record.rules).filter((id) => !(id in here.rules) || rank(record, id) > rank(here, id));
  return {
    ...(!here.name && record.name && { name: record.name }),
    seed: here.seed ?? record.seed,
    rules: Object.fromEntries(ids.map((id) => [id, record.rules[id]])),
    written: Object.fromEntries(ids.map((id) => [id, record.written[id] ?? 0])),
    earlier: { ...record.earlier, ...here.earlier },
    mistakes: record.mistakes,
    solved: record.solved,
  };
}
