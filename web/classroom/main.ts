import "../index.js";
import { readAddress } from "./address.js";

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
    root.textContent = `The classroom cannot run here: ${(error as Error).message}.`;
  }
}

addEventListener("hashchange", () => {
  // The lesson takes over the page's styles and keys, so it comes and goes by a reload.
  if (isLesson !== wantsLesson()) location.reload();
  else if (isLesson) followAddress?.();
  else void show();
});
void show();
