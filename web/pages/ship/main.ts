// Plays examples/ship.js, the very file that the page lists, and adds only a clock and a way to stop it.
import { createGame } from "../../../examples/ship.js";
import { onPageLocaleChange, t } from "../../platform/i18n/page.js";
import { startHeader } from "../common/header.js";
import { showWords, startLanguages } from "../common/language-in-place.js";
import { shipWords } from "./words.js";

const FRAME_MS = 1000 / 60;
/** After a longer gap the game goes on from where it was. */
const LONGEST_GAP_MS = 100;
/** The first picture already has a trail and a fireball. */
const HEAD_START_FRAMES = 36;

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const pause = document.getElementById("pause") as HTMLButtonElement;
let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;

function say(problem: string): void {
  Object.assign(document.getElementById("problem") as HTMLElement, { textContent: problem, hidden: !problem });
}

function setPaused(paused: boolean): void {
  isPaused = paused;
  pause.textContent = paused ? t("Play") : t("Pause");
}

function play(drawFrame: () => void): void {
  for (let frame = 0; frame < HEAD_START_FRAMES; frame++) drawFrame();
  let drawnUntil = performance.now();
  const follow = (now: number): void => {
    if (isPaused || now - drawnUntil > LONGEST_GAP_MS) drawnUntil = now - (isPaused ? 0 : FRAME_MS);
    // To the nearest frame, so that a 60 Hz screen gets exactly one each time.
    for (; now - drawnUntil > FRAME_MS / 2; drawnUntil += FRAME_MS) drawFrame();
    requestAnimationFrame(follow);
  };
  requestAnimationFrame(follow);
  pause.hidden = false;
  pause.addEventListener("click", () => setPaused(!isPaused));
  canvas.addEventListener("pointerdown", () => setPaused(false));
  // The game takes the keys that it uses.
  canvas.addEventListener("keydown", ({ defaultPrevented }) => defaultPrevented && setPaused(false));
}

startHeader();
setPaused(isPaused);
onPageLocaleChange(() => {
  showWords(shipWords(t));
  setPaused(isPaused);
});
startLanguages(say);
createGame(canvas).then(play, ({ message }) => say(t`The game could not start: ${message}.`));
