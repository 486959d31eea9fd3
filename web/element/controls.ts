import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Range } from "../engine/types.js";
import type { Control, Figure } from "./face.js";
import { msg, str } from "./words.js";

const MOST_SEGMENTS = 4;

const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

export function slider(
  label: string,
  value: number,
  { min, max }: Range,
  set: (value: number) => void,
  shown = `${value}`,
): TemplateResult {
  return html`<label class="field slider"><span><span>${label}</span><b aria-hidden="true">${shown}</b></span><input type="range" autocomplete="off" min=${min} max=${max}
    .value=${live(`${value}`)} aria-valuetext=${shown} @input=${(event: Event) => set(Number(valueIn(event)))}></label>`;
}

export function button(label: string, press: () => void, pressed?: boolean): TemplateResult {
  return html`<button type="button" aria-pressed=${pressed ?? nothing} @click=${press}>${label}</button>`;
}

/** A button that may have nothing to do. It stays focusable, or the press that used it up would drop the focus. */
export function action(label: string, isPossible: boolean, press: () => void, name?: string): TemplateResult {
  return html`<button type="button" aria-label=${name ?? nothing} title=${name ?? nothing} aria-disabled=${!isPossible}
    @click=${() => isPossible && press()}>${label}</button>`;
}

export function group(label: string, content: unknown, kind = ""): TemplateResult {
  return html`<div class="field ${kind}" role="group" aria-label=${label}><span aria-hidden="true">${label}</span><div class="row">${content}</div></div>`;
}

/** Choices that are few enough to see at once. */
export function segments(
  label: string,
  offers: [words: string, isChosen: boolean, choose: () => void][],
): TemplateResult {
  return group(
    label,
    offers.map(([words, isChosen, choose]) => button(words, choose, isChosen)),
    "segments",
  );
}

export function playButton({ playing, setPlaying }: Pick<Figure, "playing" | "setPlaying">): TemplateResult {
  return html`<button type="button" part="play" class="round ${playing ? "pause" : "play"}" aria-label=${playing ? msg("Pause") : msg("Play")}
    @click=${() => setPlaying(!playing)}></button>`;
}

function timeline(figure: Figure, { label, display }: Control<never>, range: Range): TemplateResult {
  const tick = figure.params.tick as number;
  const scrub = (to: number): void => {
    figure.setPlaying(false);
    figure.set({ tick: to });
  };
  return html`<div class="timeline">${playButton(figure)}${slider(label, tick, range, scrub, display?.(tick) ?? msg(str`${(tick / 60).toFixed(2)} s`))}</div>`;
}

/** The control that a parameter's kind calls for. */
export function standardControl(shown: object, key: string, control: Control<never>, asSegments = false): unknown {
  const figure = shown as Figure;
  const { label, choices, display, range } = control;
  const spec = figure.spec.params[key];
  const value = figure.params[key];
  const set = (to: string | number): void => figure.set({ [key]: to });
  if (spec.kind === "integer") {
    return key === "tick"
      ? timeline(figure, control, range ?? spec)
      : slider(label, value as number, range ?? spec, set, display?.(value as number));
  }
  if (spec.kind === "text") {
    return html`<label class="field"><span>${label}</span><input type="text" autocomplete="off" maxlength=${spec.maxLength} .value=${live(value as string)} @input=${(event: Event) => set(valueIn(event))}></label>`;
  }
  if (!choices) {
    return html`<label class="switch"><input type="checkbox" autocomplete="off" .checked=${live(value === "on")} @change=${() => set(value === "on" ? "off" : "on")}>${label}</label>`;
  }
  const offers = Object.entries(choices);
  if (asSegments && offers.length <= MOST_SEGMENTS) {
    return segments(
      label,
      offers.map(([choice, words]) => [words, choice === value, () => set(choice)]),
    );
  }
  const options = offers.map(
    ([choice, words]) => html`<option value=${choice} .selected=${live(choice === value)}>${words}</option>`,
  );
  return html`<label class="field"><span>${label}</span><select autocomplete="off" aria-label=${label} @change=${(event: Event) => set(valueIn(event))}>${options}</select></label>`;
}

export function controlPanel(
  controls: Record<string, Control>,
  figure: Figure,
  keys: string[],
  asSegments = false,
): unknown {
  if (keys.length === 0) return nothing;
  return html`<div class="controls" part="controls">${keys.map(
    (key) =>
      html`<div class="control" data-key=${key}>${controls[key].custom?.(figure) ?? standardControl(figure, key, controls[key], asSegments)}</div>`,
  )}</div>`;
}
