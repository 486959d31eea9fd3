import { msg, str } from "../element/words.js";
import "../index.js";
import { addressIn, tagInAddress } from "../languages/page.js";
import type { Translation } from "../languages/translation.js";
import { readAddress } from "./address.js";
import { classroomLanguage, speakInClassroom } from "./page-language.js";

const root = document.getElementById("classroom") as HTMLElement;
const PRACTICE_MODES = { practice: "openPractice", worksheet: "openWorksheet", answers: "openWorksheet" } as const;
const openerName = () => Object.entries(PRACTICE_MODES).find(([mode]) => mode === readAddress().keys.mode)?.[1];
const isLab = (): boolean => ["lab", "marks"].includes(readAddress().keys.mode);
const wantsLesson = (): boolean => !openerName() && !isLab();
const isLesson = wantsLesson();
let followAddress: (() => void) | undefined;

async function show(): Promise<void> {
  const name = openerName();
  try {
    if (name) await (await import("./practice/index.js"))[name](root, readAddress());
    else if (isLab()) await (await import("./lab/index.js")).openLab(root);
    else followAddress = await (await import("./present.js")).presentLesson(root);
  } catch (error) {
    root.textContent = msg(str`The classroom cannot run here: ${(error as Error).message}.`);
  }
}

addEventListener("hashchange", () => {
  // The lesson takes over the page's styles and keys, so it comes and goes by a reload.
  if (isLesson !== wantsLesson() || (!isLesson && /[#&]lang=/i.test(location.hash))) location.reload();
  else if (isLesson) followAddress?.();
  else void started.then(show);
});

/** Practice and the lab use the words of the lesson that the address names, or else of the one last used. */
async function ownWords(): Promise<Translation | undefined> {
  if (isLesson || !tagInAddress()) return undefined;
  const [{ unpackLesson }, { lastId, readStored, storedText }] = await Promise.all([
    import("./lesson.js"),
    import("./store.js"),
  ]);
  const { lesson, mine = lastId() } = readAddress().keys;
  return (lesson ? unpackLesson(lesson) : readStored(mine, storedText(mine) ?? "")).translation;
}

async function start(): Promise<void> {
  // Without such a lesson, the words are ours.
  const language = await classroomLanguage(tagInAddress(), await ownWords().catch(() => undefined));
  speakInClassroom(language, (tag) => location.assign(addressIn(tag)));
  await show();
}
const started = start();
