// One exercise: its task, its three pictures, the box and the verdict.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { ruleBox } from "../../../figures/parts/rule-box.js";
import { range } from "../../../platform/format.js";
import { plural } from "../../../platform/i18n/locale.js";
import { t } from "../../../platform/i18n/page.js";
import { essayFile } from "../../common/language.js";
import type { Attempts, Pictures } from "./attempts.js";
import type { Mark, WrongAnswer } from "./checker.js";
import { exerciseLink } from "./contents.js";
import { askToFinish } from "./course/standing.js";
import type { Exercise } from "./exercise.js";
import { formatTemplate } from "./format-template.js";
import { openHandIn } from "./hand-in.js";
import { SCREEN } from "./scenes.js";
import { divisionWarning, rightEverywhere, wrongAt } from "./verdict.js";

const PANES = ["yours", "right", "difference"] as const;

const withCode = (text: string): unknown =>
  text.split("`").map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

function picturesTemplate({ differing, hasRun }: Pictures): unknown {
  const count = plural(differing, { one: t("1 pixel"), other: t`${t.number(differing)} pixels` });
  const captions = {
    yours: [t("Yours"), hasRun ? "" : t("0 until your rule runs"), t("The scene, drawn with your rule")],
    right: [t("Expected"), "", t("The scene, drawn with the correct rule")],
    difference: [t("Difference"), differing ? count : t("none"), t("The pixels in which they differ, lit in pink")],
  };
  return html`
    <div class="pictures">
      ${PANES.map((pane) => {
        const [caption, detail, description] = captions[pane];
        return html`
          <figure class=${pane}>
            <canvas
              data-pane=${pane}
              width=${SCREEN.width}
              height=${SCREEN.height}
              role="img"
              aria-label=${description}
            ></canvas>
            <figcaption><b>${caption}</b> <span>${detail}</span></figcaption>
          </figure>
        `;
      })}
    </div>
  `;
}

export function paintPictures(page: HTMLElement, pictures: Pictures): void {
  for (const pane of PANES) {
    const canvas = page.querySelector(`canvas[data-pane="${pane}"]`) as HTMLCanvasElement;
    canvas.getContext("2d")?.putImageData(new ImageData(pictures[pane], SCREEN.width), 0, 0);
  }
}

/** The two words of the sentence above it, bit under bit. */
function bitsTemplate({ fields }: Exercise, { yours, expected }: WrongAnswer): unknown {
  if (!fields || yours >>> 16) return nothing;
  const starts = fields.map((_, i) => 15 - fields.slice(0, i).reduce((sum, width) => sum + width, 0));
  const bitTemplate = (word: number, bit: number): unknown =>
    ((yours ^ expected) >> bit) & 1 ? html`<mark>${(word >> bit) & 1}</mark>` : (word >> bit) & 1;
  const bits = (word: number): unknown =>
    fields.map((width, i) => html`<span>${range(width).map((n) => bitTemplate(word, starts[i] - n))}</span>`);
  return html`
    <dl class="bits" aria-hidden="true">
      <dt>${t("yours")}</dt>
      <dd>${bits(yours)}</dd>
      <dt>${t("expected")}</dt>
      <dd>${bits(expected)}</dd>
    </dl>
  `;
}

function onwardTemplate(attempts: Attempts, index: number): unknown {
  const { length } = attempts.checkers;
  const next = range(length)
    .map((n) => (index + n) % length)
    .find((other) => attempts.counts(other) && !attempts.isSolved(other));
  const { course } = attempts;
  if (next === undefined && course?.isFinished) return nothing;
  if (next === undefined && course?.isOpen)
    return html`<button type="button" class="onward" @click=${() => askToFinish(course)}>${t("All solved: finish")}</button>`;
  if (next === undefined) {
    return html`
      <button type="button" class="onward" @click=${() => openHandIn(attempts)}>${t("All solved: hand in")}</button>
    `;
  }
  const { title } = attempts.checkers[next].exercise;
  return exerciseLink(attempts, next, "onward", t`Next: ${title}`);
}

function verdictTemplate(exercise: Exercise, mark: Mark, { differing }: Pictures): unknown {
  const warning = divisionWarning(exercise, mark);
  const warningTemplate = warning ? html`<span>${warning}</span>` : nothing;
  if (mark.kind === "right") return html`<b>${rightEverywhere(mark.cases)}</b> ${warningTemplate}`;
  if (mark.kind !== "wrong") return t("Your rule is checked and drawn as you type.");
  return html`
    ${mark.mistake ? html`<span><b>${mark.mistake.name}.</b> ${withCode(mark.mistake.advice)}</span>` : nothing}
    <span>
      ${wrongAt(exercise, mark)}
      ${differing ? nothing : t("The pictures agree, but a picture tries only some of the inputs.")}
    </span>
    ${warningTemplate}
  `;
}

export function exerciseTemplate(attempts: Attempts, index: number): unknown {
  const { exercise, rule, mark, pictures } = attempts.shown(index);
  const isOwn = !attempts.otherSeed(index);
  const { title, task, hint, inputs, section, format } = exercise;
  const label = t("Your rule");
  // Keyed, so that one exercise's open hint and undo history do not pass to the next.
  return keyed(
    index,
    html`
      <h1 tabindex="-1"><span>${index + 1}</span> ${title}</h1>
      ${attempts.counts(index) ? nothing : html`<p class="signpost">${t("This exercise does not count towards your mark.")}</p>`}
      <p class="task">${withCode(task)}</p>
      ${format ? formatTemplate(attempts, format, index) : nothing}
      <div class="answer">
        ${picturesTemplate(pictures)}
        <div class="attempt ${mark.kind}">
          <label class="kicker" for="rule">${label}</label>
          ${ruleBox(t, {
            label,
            rule,
            fault: mark.kind === "fault" ? mark.fault : undefined,
            verdict: verdictTemplate(exercise, mark, pictures),
            edit: (text) => attempts.setRule(index, text),
          })}
          ${mark.kind === "wrong" ? bitsTemplate(exercise, mark.first) : nothing}
          ${isOwn && mark.kind !== "right" && attempts.isSolved(index) ? html`<p>${t("You solved this earlier, and your mark for it is kept.")}</p>` : nothing}
          ${isOwn && mark.kind === "right" ? onwardTemplate(attempts, index) : nothing}
        </div>
        <div class="help">
          <p class="kicker">${t("Names you can use")}</p>
          <dl>${inputs.map(({ name, meaning }) => html`<dt><code>${name}</code></dt><dd>${meaning}</dd>`)}</dl>
          <p class="signpost">
            <a href="${essayFile()}#${section.anchor}" target="_blank">${t`In the essay: ${section.title}`}</a>
          </p>
          <details><summary>${t("Hint")}</summary><p>${withCode(hint)}</p></details>
          <details>
            <summary>${t("How to write a rule")}</summary>
            <p>
              ${withCode(t("A rule is integer arithmetic, as in C: `+ - * / %`, `<< >>`, `& | ^ ~`, comparisons and `?:`, with `min` and `max`. Write a number as `63`, `0x3F` or `0b111111`."))}
            </p>
            <p>
              ${withCode(t("A line such as `half = x / 2;` names a value for the lines below it. The last line is the answer."))}
            </p>
            <p>${withCode(t("Types such as `uint8_t`, casts, `+=`, `if` and `return` work as in C. There are no loops."))}</p>
          </details>
        </div>
      </div>
    `,
  );
}
