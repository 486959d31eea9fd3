// A student's work, and the two formats that hold it. Every later release must still open what these write.
import { type Format, formatWith } from "../../element/versions.js";
import { msg, str } from "../../element/words.js";
import { lettersOf } from "../../engine/rules/fault.js";

export interface Work {
  name: string;
  /** By exercise. */
  rules: Record<string, string>;
}

type Unchecked = { format?: unknown; version?: unknown; name?: unknown; rules?: unknown };
export type WorkFormat = Format<Unchecked> & { name: string };

export const handInFormat: WorkFormat = { name: "glowtable-lab", ...formatWith<Unchecked>([]) };
export const storeFormat: WorkFormat = { name: "glowtable-lab-store", ...formatWith<Unchecked>([]) };

export const LONGEST_NAME = 80;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parse(text: string, format: WorkFormat): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(`"${format.name}"`)) throw new Error(msg("It is cut off or damaged."));
    return undefined;
  }
}

/** Throws an error whose message is a sentence. Whatever else the text claims, such as a score, is left behind. */
export function readWork(text: string, format: WorkFormat): Work {
  if (!text.trim()) throw new Error(msg("It is empty."));
  const file = parse(text, format);
  if (!isRecord(file) || file.format !== format.name) throw new Error(msg("It is not a file that Hand in saved."));
  const { version } = file;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new Error(msg("Its format version is missing or damaged."));
  }
  if (version > format.version) {
    throw new Error(
      msg(str`It has format version ${version}, from a newer Glowtable. This one reads version ${format.version}.`),
    );
  }
  const { name, rules } = format.upgrade(file, version);
  if (typeof name !== "string" || name.length > LONGEST_NAME) {
    throw new Error(msg(str`Its "name" should be text of up to ${LONGEST_NAME} characters.`));
  }
  if (!isRecord(rules) || Object.values(rules).some((rule) => typeof rule !== "string")) {
    throw new Error(msg('Its "rules" should be text, one for each exercise.'));
  }
  return { name, rules: rules as Work["rules"] };
}

/** A rule far past the limit is cut to one that is still too long, so that a stray paste cannot spoil the rest. */
export function writeWork({ name, rules }: Work, format: WorkFormat): string {
  const bounded = Object.fromEntries(Object.entries(rules).map(([id, rule]) => [id, lettersOf(rule).join("")]));
  return `${JSON.stringify({ format: format.name, version: format.version, name, rules: bounded }, null, 2)}\n`;
}
