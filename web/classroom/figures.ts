// A step's state as a live figure or as a still.
import { html, nothing } from "lit/html.js";
import type { GlowElement } from "../element/element-types.js";
import type { Keys } from "../element/keys.js";
import { FigureState } from "../element/state.js";
import type { Core } from "../engine/core.js";
import { specOf, withFrame } from "../engine/core.js";
import type { FigureName, Pane } from "../engine/types.js";
import { keysFromText } from "../share/address.js";
import { applyKeys, figureIn, keysOf } from "../share/link.js";
import type { Step } from "./lesson.js";

export function liveFigure(keys: Keys): GlowElement {
  const figure = document.createElement(`glow-${figureIn(keys)}`) as GlowElement;
  applyKeys(figure, keys, "keys");
  return figure;
}

export function dataUrlOf({ width, height, rgba }: Pane): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
  return canvas.toDataURL();
}

const stills = new Map<string, string>();

function drawStill(core: Core, keys: Keys): string {
  const name = figureIn(keys) as FigureName;
  const state = new FigureState(name, specOf(name));
  state.assign(keys);
  const panes = withFrame(core, state, (frame) => frame.panes());
  return dataUrlOf(Object.hasOwn(panes, keys.pane) ? panes[keys.pane] : Object.values(panes)[0]);
}

export function still(core: Core, state?: string, alt = ""): unknown {
  if (!state) return nothing;
  if (!stills.has(state)) stills.set(state, drawStill(core, keysFromText(state)));
  return html`<img class="still" alt=${alt} src=${stills.get(state) as string}>`;
}

/** Gives away no answer. */
export function thumbnail(core: Core, step: Step): unknown {
  const state = step.question ? step.picture : (step.figure ?? step.picture);
  const sign = step.question ? "?" : step.code ? "{ }" : "Aa";
  return html`<span class="thumbnail" aria-hidden="true">${state ? still(core, state) : sign}</span>`;
}

/** A figure's present state, with the choice of controls that its step came with. */
export const withControls = (figure: Element, { controls }: Keys): Keys => ({
  ...keysOf(figure),
  ...(controls && { controls }),
});
