// A student's work, and the two formats that hold it. Every later release must still open what these write.

import { lettersOf } from "../../../engine/rules/fault.js";
import { fromReleasedRule } from "../../../engine/rules/released.js";
import { t } from "../../../platform/i18n/page.js";
import type { DocumentFormat, Fields } from "../../../platform/stored-format.js";
import { documentFormat, isRecord, readDocument, writeDocument } from "../../../platform/stored-format.js";

export interface Work {
  name: string;
  /** By exercise. */
  rules: Record<string, string>;
  /** What the student's own pixel format is drawn from. Work from before those exercises has none. */
  seed?: string;
  /** The named mistakes made on the way, as `keyOf` writes them. */
  mistakes?: string[];
  /** The last rule that was right, which keeps its mark while the student tries others. It is checked like any other. */
  earlier?: Record<string, string>;
}

/** Version 2 reads rules as C does. One that version 1 read otherwise is reworded to mean what it did, in case it was right. */
function withEarlierRules(fields: Fields): Fields {
  const rules = Object.entries(isTextByName(fields.rules) ? fields.rules : {});
  const earlier = rules.flatMap(([id, rule]) =>
    fromReleasedRule(rule) === rule ? [] : [[id, fromReleasedRule(rule)]],
  );
  return { ...fields, earlier: earlier.length > 0 ? Object.fromEntries(earlier) : undefined };
}

export const handInFormat = documentFormat("glowtable-lab", [withEarlierRules]);
export const storeFormat = documentFormat("glowtable-lab-store", [withEarlierRules]);

export const LONGEST_NAME = 80;
/** As long as a course site's student id may be. */
const LONGEST_SEED = 255;

/** An address has no letter case, so a student's id gives the same format there as in a course site. */
export const seedFrom = (text = ""): string | undefined =>
  text.trim().toLowerCase().slice(0, LONGEST_SEED) || undefined;

export const isListOfText = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

const isTextByName = (value: unknown): value is Record<string, string> =>
  isRecord(value) && isListOfText(Object.values(value));

/** Throws an error whose message is a sentence. Whatever else the fields claim, such as a score, is left behind. */
export function workIn({ name, rules, seed, mistakes, earlier }: Fields): Work {
  if (typeof name !== "string" || name.length > LONGEST_NAME) {
    throw new Error(t`Its "name" should be text of up to ${LONGEST_NAME} characters.`);
  }
  if (!isTextByName(rules)) {
    throw new Error(t('Its "rules" should be text, one for each exercise.'));
  }
  if (seed !== undefined && (typeof seed !== "string" || seed.length > LONGEST_SEED)) {
    throw new Error(t`Its "seed" should be text of up to ${LONGEST_SEED} characters.`);
  }
  if (mistakes !== undefined && !isListOfText(mistakes)) throw new Error(t('Its "mistakes" should be a list of text.'));
  return {
    name,
    rules,
    ...(seed !== undefined && { seed }),
    ...(mistakes && { mistakes }),
    ...(isTextByName(earlier) && { earlier }),
  };
}

export const readWork = (text: string, format: DocumentFormat): Work =>
  workIn(readDocument(t, text, format, t("It is not a file that Hand in saved.")));

/** A rule far past the limit is cut to one that is still too long, so that a stray paste cannot spoil the rest. */
export function bounded({ name, rules, seed, mistakes, earlier = {} }: Work): Fields {
  const cut = Object.entries(rules).map(([id, rule]) => [id, lettersOf(rule).join("")]);
  return {
    name,
    rules: Object.fromEntries(cut),
    seed,
    mistakes: mistakes?.length ? mistakes : undefined,
    earlier: Object.keys(earlier).length > 0 ? earlier : undefined,
  };
}

export const writeWork = (work: Work, format: DocumentFormat): string => `${writeDocument(format, bounded(work), 2)}\n`;
