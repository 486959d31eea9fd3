// What a lesson is, and its file and link formats. Every later release must still open what this writes.
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { quoted } from "../element/param-text.js";
import { formatWith, type Migration } from "../element/versions.js";
import { msg, str } from "../element/words.js";
import { isLanguageTag, type Translation } from "../languages/translation.js";
import { keysFromText } from "../share/address.js";
import { figureIn } from "../share/link.js";

export interface Step {
  /** The figure's state, as in a link. */
  figure?: string;
  headline: string;
  /** Shown as typed, with the question too. */
  code?: string;
  /** With a question, the headline, answer and figure stay hidden until the class has predicted. */
  question?: string;
  /** One to a line. */
  choices?: string;
  /** A still to show beside the question, or in place of a figure: a figure's state, and its `pane` if that is not the first. */
  picture?: string;
  answer?: string;
  say?: string;
  try?: string;
  misconception?: string;
}

export interface Lesson {
  /** Empty if it has none. */
  readonly name: string;
  /** Without one, the address decides. */
  readonly lang?: string;
  /** The teacher’s own words, which are used while `lang` is theirs. */
  readonly translation?: Translation;
  readonly steps: readonly Step[];
}

/** A lesson file before its fields are checked. */
type Unchecked = { name?: unknown; lang?: unknown; translation?: unknown; steps?: unknown };

export const noteLabels = () => ({ say: msg("Say"), try: msg("Try"), misconception: msg("Misconception") });
export const MOST_STEPS = 200;
export const LONGEST_NAME = 80;
/** In characters. What goes on the screen has to leave room for the figure. */
export const LONGEST: Record<keyof Step, number> = {
  figure: 16_384,
  headline: 160,
  code: 2000,
  question: 300,
  choices: 300,
  picture: 16_384,
  answer: 240,
  say: 4000,
  try: 4000,
  misconception: 4000,
};

export const lessonMigrations: Migration<Unchecked>[] = [
  // Version 2 brought names, languages, code and steps without a figure. Version 1 ignored whatever stood beside its steps.
  ({ steps }) => ({ name: "", steps }),
];
export const lessonFormat = formatWith(lessonMigrations);

const FORMAT = "glowtable-lesson";
const LARGEST_FILE = 32 * 2 ** 20;

function refuse(cause: string): never {
  throw new Error(cause);
}

function orRefuse<Result>(attempt: () => Result, cause: (detail: string) => string): Result {
  try {
    return attempt();
  } catch (error) {
    refuse(cause((error as Error).message));
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isTranslation = (value: unknown): value is Translation =>
  isRecord(value) &&
  typeof value.lang === "string" &&
  isLanguageTag(value.lang) &&
  isRecord(value.words) &&
  Object.values(value.words).every((words) => typeof words === "string");

function readStep(step: unknown, index: number): Step {
  const number = index + 1;
  if (!isRecord(step)) refuse(msg(str`Step ${number} is not an object with a headline.`));
  if (step.headline === undefined) refuse(msg(str`Step ${number} has no headline.`));
  for (const [field, text] of Object.entries(step)) {
    if (!Object.hasOwn(LONGEST, field))
      refuse(msg(str`Step ${number} has ${quoted(field)}, which is not one of ${Object.keys(LONGEST).join(", ")}.`));
    if (typeof text !== "string") refuse(msg(str`Step ${number}’s ${field} is not text in quotation marks.`));
    const longest = LONGEST[field as keyof Step];
    if (text.length > longest) refuse(msg(str`Step ${number}’s ${field} is longer than ${longest} characters.`));
    const keys = (field === "figure" || field === "picture") && keysFromText(text);
    if (keys && !figureIn(keys))
      refuse(
        msg(str`Step ${number} asks for the figure ${quoted(keys.figure ?? text)}, which this release does not have.`),
      );
  }
  return step as unknown as Step;
}

/** Throws an error whose message is a sentence for the teacher. */
export function readLesson(bytes: Uint8Array, format = lessonFormat): Lesson {
  const text = orRefuse(
    () => new TextDecoder("utf-8", { fatal: true }).decode(bytes),
    () => msg("It is not UTF-8 text. If you edited it, save it again as UTF-8."),
  );
  if (!text.trim()) refuse(msg("It is empty."));
  const file: unknown = orRefuse(
    () => JSON.parse(text),
    (detail) => msg(str`It is not valid JSON: ${detail}.`),
  );
  if (!isRecord(file) || file.format !== FORMAT) refuse(msg(str`It is not a lesson: it lacks "format": "${FORMAT}".`));
  const { version } = file;
  if (typeof version === "number" && version > format.version) {
    refuse(
      msg(str`It has format version ${version}, from a newer Glowtable. This one reads version ${format.version}.`),
    );
  }
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    refuse(msg(str`Its "version" should be the number ${format.version}.`));
  const { name = "", lang = "", translation, steps } = format.upgrade(file, version);
  if (typeof name !== "string" || name.length > LONGEST_NAME)
    refuse(msg(str`Its "name" should be text of up to ${LONGEST_NAME} characters.`));
  if (!Array.isArray(steps) || steps.length === 0) refuse(msg("It has no steps."));
  if (typeof lang !== "string" || (lang && !isLanguageTag(lang)))
    refuse(msg('Its "lang" should be a language’s code, such as es.'));
  if (translation !== undefined && !isTranslation(translation)) refuse(msg('Its "translation" is damaged.'));
  if (steps.length > MOST_STEPS) refuse(msg(str`It has ${steps.length} steps, and the most is ${MOST_STEPS}.`));
  return { name, ...(lang && { lang }), ...(translation && { translation }), steps: steps.map(readStep) };
}

export async function readLessonFile(file: Blob): Promise<Lesson> {
  if (file.size > LARGEST_FILE) refuse(msg("It is larger than 32 MB."));
  return readLesson(new Uint8Array(await file.arrayBuffer()));
}

export const writeLesson = ({ name, lang, translation, steps }: Lesson, indent = 0): string =>
  JSON.stringify({ format: FORMAT, version: lessonFormat.version, name, lang, steps, translation }, null, indent);

/** The file, compressed, in the letters that a URL leaves alone. */
export function packLesson(lesson: Lesson): string {
  const binary = strFromU8(zlibSync(strToU8(writeLesson(lesson)), { level: 9 }), true);
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpackLesson(packed: string): Lesson {
  const unpack = (): Uint8Array => unzlibSync(strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true));
  return readLesson(orRefuse(unpack, () => msg("It is cut off or damaged.")));
}

/** What a step may be called while its answer is still a secret. */
export const safeTitle = (step: Step): string => step.question || step.headline;

export const nameOf = ({ name }: Lesson): string => name.trim() || msg("Unnamed lesson");
