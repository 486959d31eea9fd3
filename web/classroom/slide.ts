// What fills the screen for one step: its question, or its headline and live figure.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { playerOf } from "../element/element.js";
import type { GlowElement } from "../element/element-types.js";
import type { Keys } from "../element/keys.js";
import { msg } from "../element/words.js";
import type { Core } from "../engine/core.js";
import { specOf } from "../engine/core.js";
import { keysFromText, keysToText } from "../share/address.js";
import { applyKeys } from "../share/link.js";
import { inspects, liveFigure, stateOf, still } from "./figures.js";
import type { Step } from "./lesson.js";
import { viewIn } from "./views.js";

export class Slide {
  readonly step: Step;
  /** Whether the figure has left its prepared state. */
  touched = false;
  readonly #keys: Keys;
  #figure?: GlowElement;
  #beforeContours?: string;

  constructor(step: Step) {
    this.step = step;
    this.#keys = { ...keysFromText(step.figure ?? ""), theme: "projector" };
  }

  get figure(): GlowElement | undefined {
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
    return this.figure && keysToText(stateOf(this.figure, this.#keys, this.figure.matches(".inspecting")));
  }

  restore(): void {
    if (!this.figure) return;
    applyKeys(this.figure, this.#keys, "keys");
    this.figure.className = inspects(this.#keys) ? "inspecting" : "";
    this.touched = false;
  }

  /** Says whether this figure has intensities to show so. */
  toggleContours(): boolean {
    if (!this.figure) return false;
    const { name, params } = playerOf(this.figure).state;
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

  question(core: Core): TemplateResult {
    const { question, choices, picture } = this.step;
    const lines = choices?.split("\n").filter((line) => line.trim()) ?? [];
    return html`<header><p class="prompt">${msg("Predict")}</p><h1 class="question">${question}</h1></header>${this.#code()}
      <div class="prediction">${still(core, picture, msg("The picture that the question is about"))}${
        lines.length > 0 ? html`<ol class="choices">${lines.map((line) => html`<li>${line}</li>`)}</ol>` : nothing
      }</div>`;
  }

  result(core: Core): TemplateResult {
    const { headline, answer, picture } = this.step;
    const shown = this.figure
      ? html`<div class="box ${this.showsView ? "of-view" : ""}">${this.figure}</div>`
      : picture && html`<div class="prediction">${still(core, picture, headline)}</div>`;
    return html`<header><h1>${headline}</h1>${answer ? html`<p class="answer">${answer}</p>` : nothing}</header>${this.#code()}${shown}`;
  }

  #code(): unknown {
    const { code } = this.step;
    return code?.trim()
      ? html`<pre data-prevent-swipe tabindex="0" role="group" aria-label=${msg("Code")}><code>${code.trimEnd()}</code></pre>`
      : nothing;
  }
}
