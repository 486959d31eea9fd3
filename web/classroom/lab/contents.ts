import { html, nothing } from "lit/html.js";
import { msg, str } from "../../element/words.js";
import type { Desk } from "./desk.js";
import { parts } from "./exercises.js";
import { labelOf } from "./verdict.js";

export const linkToExercise = (index: number): string => `#mode=lab&step=${index + 1}`;

/** Every exercise, and how far the student has got with it. */
export function contentsView(desk: Desk, open: number): unknown {
  const item = (id: string, title: string): unknown => {
    const index = desk.lab.checkers.findIndex(({ exercise }) => exercise.id === id);
    const mark = desk.mark(index);
    return html`<li><a href=${linkToExercise(index)} class=${mark.kind} aria-current=${index === open ? "step" : nothing}>
      <b>${index + 1}</b> <span class="title">${title}</span> <span class="unseen">(${labelOf(mark)})</span></a></li>`;
  };
  return html`<nav class="contents" aria-label=${msg("Exercises")}>
    <p class="progress"><strong>${msg("Lab")}</strong> <span>${msg(str`${desk.solved} of ${desk.lab.checkers.length} solved`)}</span></p>
    ${parts().map(
      ({ title, exercises }) =>
        html`<p class="kicker">${title}</p><ol>${exercises.map(({ id, title }) => item(id, title))}</ol>`,
    )}</nav>`;
}
