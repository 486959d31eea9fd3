import { html, nothing } from "lit/html.js";
import { keysToText } from "../../../platform/address.js";
import { t } from "../../../platform/i18n/page.js";
import { readAddress } from "../common/address.js";
import type { Attempts } from "./attempts.js";
import type { Checker } from "./checker.js";
import { finishButton, standingOf } from "./course/standing.js";
import { labelOf } from "./verdict.js";

export const linkToExercise = (index: number, seed = readAddress().keys.seed): string =>
  `#${keysToText({ mode: "lab", step: `${index + 1}`, ...(seed && { seed }) })}`;

/** In a course it has no address, since a tab of its own would be cut off from the course site. */
export function exerciseLink(
  { course }: Attempts,
  index: number,
  classes: string,
  content: unknown,
  isOpen = false,
): unknown {
  const current = isOpen ? "step" : nothing;
  const address = linkToExercise(index);
  if (!course) return html`<a href=${address} class=${classes} aria-current=${current}>${content}</a>`;
  const follow = (event: Event): void => {
    if (event.type === "click" || (event as KeyboardEvent).key === "Enter") location.assign(address);
  };
  return html`<a role="link" tabindex="0" class=${classes} aria-current=${current} @click=${follow} @keydown=${follow}>${content}</a>`;
}

/** Every exercise, and how far the student has got with it. */
export function contentsTemplate(attempts: Attempts, open: number): unknown {
  const { checkers, progress, course } = attempts;
  const starts = checkers.flatMap(({ exercise }, index) => (exercise.opens ? index : []));
  const item = (checker: Checker): unknown => {
    const index = checkers.indexOf(checker);
    const mark = attempts.mark(index);
    const [kind, label] = attempts.isSolved(index) ? ["right", t("Solved")] : [mark.kind, labelOf(mark)];
    const classes = attempts.counts(index) ? kind : `${kind} extra`;
    const content = html`<b>${index + 1}</b> <span class="title">${checker.exercise.title}</span> <span class="unseen">(${label})</span>`;
    return html`<li>${exerciseLink(attempts, index, classes, content, index === open)}</li>`;
  };
  return html`
    <nav class="contents" aria-label=${t("Exercises")}>
      <p class="progress">
        <strong>${t("Lab")}</strong> <span>${t`${progress.solved} of ${progress.of} solved`}</span>
      </p>
      ${course ? html`<p class="standing"><span class="score">${standingOf(course)}</span> ${finishButton(course)}</p>` : nothing}
      ${starts.map(
        (start, part) => html`
          <p class="kicker">${checkers[start].exercise.opens}</p>
          <ol>${checkers.slice(start, starts[part + 1]).map(item)}</ol>
        `,
      )}
    </nav>
  `;
}
