// What fills the screen for one step: its question, or its headline and live figure.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { FigureElement } from "../../../element/element.js";
import { figureIn } from "../../../element/link.js";
import type { Renderers } from "../../../engine/renderers.js";
import { specOf } from "../../../engine/specs.js";
import type { AnyParams, FigureName } from "../../../engine/types.js";
import type { Keys } from "../../../platform/address.js";
import { keysFromText, keysToText } from "../../../platform/address.js";
import { t } from "../../../platform/i18n/page.js";
import { choicesOf } from "./choices.js";
import { inspects, liveFigure, stateOf, still } from "./figures.js";
import type { Step } from "./lesson.js";
import { completed, viewIn } from "./views.js";

export class Slide {
  step: Step;
  /** Whether the figure has left its prepared state. */
  touched = false;
  readonly #keys: Keys;
  #figure?: FigureElement;
  #beforeContours?: string;

  constructor(step: Step) {
    this.step = step;
    this.#keys = { ...keysFromText(step.figure ?? ""), theme: "projector" };
  }

  get figure(): FigureElement | undefined {
    if (!this.#figure && this.step.figure) {
      this.#figure = liveFigure(this.#keys);
      this.#figure.classList.toggle("inspecting", inspects(this.#keys));
      this.#figure.addEventListener("change", () => {
        this.touched = true;
      });
    }
    return this.#figure;
  }

  get showsView(): boolean {
    return Boolean(viewIn(this.#keys));
  }

  /** The figure as it is now, in the form of a step's `figure`. */
  get state(): string | undefined {
    const { figure } = this;
    if (!figure) return undefined;
    const state = figure.loaded ? figure.keys : completed(this.#keys);
    return keysToText(stateOf(state, this.#keys, figure.matches(".inspecting")));
  }

  restore(): void {
    if (!this.figure) return;
    this.figure.openLink(this.#keys, "keys");
    this.figure.className = inspects(this.#keys) ? "inspecting" : "";
    this.touched = false;
  }

  /** Says whether this figure has intensities to show so. */
  toggleContours(): boolean {
    if (!this.figure) return false;
    const [name, params] = [figureIn(this.#keys) as FigureName, this.figure.params as AnyParams];
    const [key, spec] =
      Object.entries(specOf(name).params).find(
        ([, spec]) => spec.kind === "choice" && spec.choices.includes("contours"),
      ) ?? [];
    if (!key || spec?.kind !== "choice") return false;
    const value = params[key] === "contours" ? (this.#beforeContours ?? spec.choices[0]) : "contours";
    if (value === "contours") this.#beforeContours = params[key] as string;
    this.figure.params = { [key]: value };
    this.touched = true;
    return true;
  }

  question(renderers: Renderers): TemplateResult {
    const { question, picture } = this.step;
    const lines = choicesOf(this.step);
    return html`
      <header><p class="prompt" dir="auto">${t("Predict")}</p><h1 class="question" dir="auto">${question}</h1></header>
      ${this.#code()}
      <div class="prediction">
        ${still(renderers, picture, t("The picture that the question is about"))}
        ${lines.length > 0 ? html`<ol class="choices" dir="auto">${lines.map(({ text }) => html`<li>${text}</li>`)}</ol>` : nothing}
      </div>
    `;
  }

  result(renderers: Renderers): TemplateResult {
    const { question, answer, picture } = this.step;
    const headline = this.step.headline || question;
    const shown = this.figure
      ? html`<div class="box ${this.showsView ? "of-view" : ""}">${this.figure}</div>`
      : picture && html`<div class="prediction">${still(renderers, picture, headline)}</div>`;
    return html`
      <header><h1 dir="auto">${headline}</h1>${answer ? html`<p class="answer" dir="auto">${answer}</p>` : nothing}</header>
      ${this.#code()}
      ${shown}
    `;
  }

  #code(): unknown {
    const { code } = this.step;
    return code?.trim()
      ? html`
        <pre data-prevent-swipe tabindex="0" role="group" aria-label=${t("Code")}><code>${code.trimEnd()}</code></pre>
      `
      : nothing;
  }
}
