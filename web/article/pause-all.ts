import { playerOf } from "../element/element.js";
import type { GlowElement } from "../element/element-types.js";

/** Stops every animation, those yet to load too, and later starts again those that it stopped. */
export function startPauseAll(figures: GlowElement[]): void {
  const button = document.getElementById("pause-all") as HTMLButtonElement;
  const animated = figures.filter((figure) => "tick" in figure.params);
  const playing = (): GlowElement[] => animated.filter((figure) => !figure.paused);
  let stopped = animated.slice(0, 1);
  let waiting: GlowElement[] = [];
  const label = (): void => {
    const text = playing().length > 0 ? "Pause all" : "Play";
    // Even the same text would have the whole page laid out and painted again, after every scroll.
    if (button.textContent !== text) button.textContent = text;
  };
  button.addEventListener("click", () => {
    const pausing = playing().length > 0;
    if (pausing) {
      stopped = playing();
      waiting = animated.filter((figure) => !playerOf(figure).face && !figure.hasAttribute("paused"));
    }
    for (const figure of stopped) figure.paused = pausing;
    for (const figure of waiting) figure.toggleAttribute("paused", pausing);
  });
  for (const type of ["click", "change", "hashchange", "scrollend"]) addEventListener(type, label);
  label();
  button.hidden = false;
}
