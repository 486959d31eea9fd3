import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { specOf } from "../engine/core.js";
import type { Range } from "../engine/types.js";
import { capitalised } from "./format.js";

import type { AnyView, Control, Figure } from "./view.js";

const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

export function slider(
  label: string,
  value: number,
  { min, max }: Range,
  set: (value: number) => void,
  shown = `${value}`,
): TemplateResult {
  return html`<label class="field"><span><span>${label}</span><b aria-hidden="true">${shown}</b></span><input type="range" min=${min} max=${max}
    .value=${live(`${value}`)} aria-valuetext=${shown} @input=${(event: Event) => set(Number(valueIn(event)))}></label>`;
}

export function button(label: string, press: () => void, pressed?: boolean): TemplateResult {
  return html`<button type="button" aria-pressed=${pressed ?? nothing} @click=${press}>${label}</button>`;
}

export function group(label: string, content: unknown): TemplateResult {
  return html`<div class="field" role="group" aria-label=${label}><span aria-hidden="true">${label}</span><div class="row">${content}</div></div>`;
}

/** A choice whose few options are worth seeing at once. */
export function choiceButtons(
  shown: object,
  key: string,
  label: string,
  display: (choice: never) => string = capitalised,
): TemplateResult {
  const { name, params, set } = shown as Figure;
  const { choices } = specOf(name).params[key] as { choices: readonly string[] };
  return group(
    label,
    choices.map((choice) => button(display(choice as never), () => set({ [key]: choice }), choice === params[key])),
  );
}

function timeline(figure: Figure, label: string, range: Range): TemplateResult {
  const tick = figure.params.tick as number;
  const scrub = (to: number): void => {
    figure.setPlaying(false);
    figure.set({ tick: to });
  };
  return html`<div class="timeline"><button type="button" class=${figure.playing ? "pause" : "play"} aria-label=${figure.playing ? "Pause" : "Play"}
    @click=${() => figure.setPlaying(!figure.playing)}></button>${slider(label, tick, range, scrub, `${(tick / 60).toFixed(2)} s`)}</div>`;
}

/** The control that a parameter's kind calls for. */
export function standardControl(
  shown: object,
  key: string,
  { label, display }: Omit<Control<never>, "custom">,
): unknown {
  const figure = shown as Figure;
  const spec = specOf(figure.name).params[key];
  const value = figure.params[key];
  const set = (to: string | number): void => figure.set({ [key]: to });
  if (spec.kind === "integer") {
    return key === "tick"
      ? timeline(figure, label, spec)
      : slider(label, value as number, spec, set, display?.(value as never));
  }
  if (spec.kind !== "choice") return nothing;
  if (spec.choices[0] === "off") {
    return html`<label class="switch"><input type="checkbox" .checked=${live(value === "on")} @change=${() => set(value === "on" ? "off" : "on")}>${label}</label>`;
  }
  const options = spec.choices.map(
    (choice) =>
      html`<option value=${choice} .selected=${live(choice === value)}>${display?.(choice as never) ?? capitalised(choice)}</option>`,
  );
  return html`<label class="field"><span>${label}</span><select aria-label=${label} @change=${(event: Event) => set(valueIn(event))}>${options}</select></label>`;
}

export function controlPanel(view: AnyView, figure: Figure, keys: string[]): unknown {
  if (keys.length === 0) return nothing;
  return html`<div class="controls" part="controls">${keys.map((key) => {
    const control = view.controls[key];
    return html`<div class="control" data-key=${key}>${control.custom ? control.custom(figure) : standardControl(figure, key, control)}</div>`;
  })}</div>`;
}
