// A step's state as a live figure or as a still.
import { html, type TemplateResult } from "lit/html.js";
import { playerOf } from "../element/element.js";
import type { GlowElement } from "../element/element-types.js";
import type { Keys } from "../element/keys.js";
import { valueToText } from "../element/param-text.js";
import type { Core } from "../engine/core.js";
import { specOf, withFrame } from "../engine/core.js";
import type { FigureName, Pane } from "../engine/types.js";
import { keysFromText } from "../share/address.js";
import { applyKeys, figureIn, keysOf } from "../share/link.js";
import { shownPanes } from "../share/shown-panes.js";
import type { Step } from "./lesson.js";
import { paramsIn, viewIn } from "./views.js";

export function liveFigure(keys: Keys): GlowElement {
  const name = figureIn(keys) as FigureName;
  const figure = document.createElement(`glow-${name}`) as GlowElement;
  // So that its state can be read before it has been drawn.
  playerOf(figure).state.learn(specOf(name), viewIn(keys)?.start);
  applyKeys(figure, keys, "keys");
  return figure;
}

export function dataUrlOf({ width, height, rgba }: Pane): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
  return canvas.toDataURL();
}

const stills = new Map<string, string | undefined>();

/** The pane that the keys name, or else a view's last and largest. A view of numbers alone has none. */
function drawStill(core: Core, keys: Keys): string | undefined {
  const [params, view] = [paramsIn(keys), viewIn(keys)];
  return withFrame(core, { name: figureIn(keys) as FigureName, params }, (frame) => {
    const panes = frame.panes();
    const shown = view ? [...shownPanes(view, frame, params)[0].keys()] : Object.keys(panes).slice(0, 1);
    const largest = shown.sort((a, b) => panes[a].rgba.length - panes[b].rgba.length).at(-1);
    const pane = Object.hasOwn(panes, keys.pane) ? keys.pane : largest;
    return pane && dataUrlOf(panes[pane]);
  });
}

export function still(core: Core, state?: string, alt = ""): TemplateResult | undefined {
  if (!state) return undefined;
  if (!stills.has(state)) stills.set(state, drawStill(core, keysFromText(state)));
  const source = stills.get(state);
  return source ? html`<img class="still" alt=${alt} src=${source}>` : undefined;
}

/** Gives away no answer. */
export function thumbnail(core: Core, step: Step): unknown {
  const state = step.question ? step.picture : (step.figure ?? step.picture);
  const sign = step.question ? "?" : step.code ? "{ }" : "Aa";
  return html`<span class="thumbnail" aria-hidden="true">${still(core, state) ?? sign}</span>`;
}

/** How a step shows its figure, besides the view. */
const showingIn = (keys: Keys): Keys =>
  Object.fromEntries(["controls", "caption", "labels"].flatMap((key) => (keys[key] ? [[key, keys[key]]] : [])));

/** Whether a step with these keys opens with a pixel's arithmetic. In a view, `inspect` only marks the pixel. */
export const inspects = (keys: Keys): boolean => "inspect" in keys && !viewIn(keys);

/**
 * A figure's present state, shown as its step's `keys` show it.
 * @param isInspecting An instrument always has a pixel, which must not bring its inspector onto the slide unasked.
 */
export function stateOf(figure: Element, keys: Keys, isInspecting = inspects(keys)): Keys {
  const { inspect, lang: _, ...now } = keysOf(figure);
  return { ...now, ...showingIn(keys), ...(inspect && (isInspecting || viewIn(keys)) && { inspect }) };
}

/** The same figure in another view, or with "" in full. Values that were not the old view's own come along. */
export function inView(keys: Keys, view: string): Keys {
  const { figure } = keys;
  const start = paramsIn({ figure, view: keys.view ?? "" });
  const chosen = Object.entries(paramsIn(keys))
    .map(([key, value]) => [key, valueToText(value)])
    .filter(([key, text]) => text !== valueToText(start[key]));
  const moved = { figure, view, ...Object.fromEntries(chosen) };
  return stateOf(liveFigure(moved), moved);
}
