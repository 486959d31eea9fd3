// The lessons kept in this browser. Each is an entry of its own, so that editing one never touches another.

import { strToU8 } from "fflate";
import type { Keys } from "../../../platform/address.js";
import { shippedTag } from "../../../platform/i18n/locale.js";
import { t } from "../../../platform/i18n/page.js";
import type { Translation } from "../../../platform/i18n/translation.js";
import { type Entries, KeptWork } from "../../../platform/kept-work.js";
import { localKeys } from "../../../platform/places.js";
import { readText, writeText } from "../../../platform/storage.js";
import { type Lesson, readLesson, unpackLesson } from "./lesson.js";

const PREFIX = "glowtable.lesson";
const LAST_KEY = "glowtable.last-lesson";
/** The first release kept one lesson under the bare prefix, and the one before it as "replaced". They stay there. */
const FIRST = "first";

export const lessons = new KeptWork(localKeys(PREFIX));

export const entryOf = (id: string): string => (id === FIRST ? PREFIX : `${PREFIX}.${id}`);

export const newId = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** The lesson that an address opens when it names none. */
export const lastId = (): string => readText("localStorage", LAST_KEY) ?? FIRST;
export const setLastId = (id = ""): void => void writeText("localStorage", LAST_KEY, id);

/** Throws if the text is not a lesson. */
export function readStored(id: string, text: string): Lesson {
  const lesson = readLesson(strToU8(text));
  return { ...lesson, name: lesson.name || (id === "replaced" ? t("My earlier lesson") : t("My lesson")) };
}

export interface Kept {
  id: string;
  text: string;
  /** Absent if this release cannot read it. */
  lesson?: Lesson;
}

function keptAs([entry, text]: [string, string | undefined]): Kept[] {
  if (text === undefined) return [];
  const id = entry.slice(PREFIX.length + 1) || FIRST;
  try {
    return [{ id, text, lesson: readStored(id, text) }];
  } catch {
    return [{ id, text }];
  }
}

const listed = new WeakMap<Entries, Kept[]>();

/** By name. */
export function keptLessons(): Kept[] {
  const { entries } = lessons;
  const byName = (one: Kept, other: Kept): number => (one.lesson?.name ?? "").localeCompare(other.lesson?.name ?? "");
  if (!listed.has(entries)) listed.set(entries, Object.entries(entries).flatMap(keptAs).sort(byName));
  return listed.get(entries) as Kept[];
}

/** The teacher's translations into languages that we lack, from all their lessons. They serve any lesson. */
export const ownLanguages = (): Translation[] =>
  keptLessons().flatMap(({ lesson }) =>
    lesson?.translation && !shippedTag(lesson.translation.lang) ? [lesson.translation] : [],
  );

/** For the pages beside the lesson: the words of the lesson that their address names, or else of the one last used. */
export async function wordsFor(tag: string, { lesson: link, mine = lastId() }: Keys): Promise<Translation | undefined> {
  await lessons.opened;
  const isPacked = link && !/^(standard|short)$/i.test(link);
  const named = isPacked ? unpackLesson(link) : keptLessons().find(({ id }) => id === mine && !link)?.lesson;
  return [named?.translation, ...ownLanguages()].find((words) => words?.lang === tag);
}
