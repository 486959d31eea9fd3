import type { GlowElement } from "../element/element-types.js";
import { figureNames, specOf } from "../engine/core.js";

/** Stops every animation, and later starts again those that it stopped. */
export async function startPauseAll(): Promise<void> {
  const button = document.getElementById("pause-all") as HTMLButtonElement;
  const animated = figureNames.filter((name) => specOf(name).loop).map((name) => `glow-${name}`);
  const figures = [...document.querySelectorAll<GlowElement>(animated.join())];
  const playing = (): GlowElement[] => figures.filter((figure) => !figure.paused);
  let stopped = figures.slice(0, 1);
  const label = (): void => {
    button.textContent = playing().length > 0 ? "Pause all" : "Play";
  };
  button.addEventListener("click", () => {
    const pausing = playing().length > 0;
    if (pausing) stopped = playing();
    for (const figure of stopped) figure.paused = pausing;
  });
  await Promise.allSettled(figures.map((figure) => figure.ready));
  const changes = new MutationObserver(label);
  for (const figure of figures) changes.observe(figure, { attributeFilter: ["paused"] });
  for (const type of ["click", "change", "hashchange"]) addEventListener(type, label);
  label();
  button.hidden = false;
}
