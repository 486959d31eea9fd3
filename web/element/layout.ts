// The markup that all figures share. It is a pure function of its arguments, so the build can run it too.
import { html, noChange, nothing, type TemplateResult } from "lit/html.js";
import { button, controlPanel } from "./controls.js";
import { inspector } from "./inspector.js";
import type { FigureState } from "./state.js";
import type { AnyView, Figure } from "./view.js";

export interface Surroundings {
  state: FigureState;
  announcement?: string;
  hurried?: boolean;
  reset(): void;
  /** Leaves the other two parts as they are. */
  only?: "stage" | "controls" | "inspector";
}

export function layout(
  view: AnyView,
  figure: Figure,
  { state, announcement, reset, only, hurried }: Surroundings,
): TemplateResult {
  const part = (name: typeof only, draw: () => unknown): unknown => (!only || only === name ? draw() : noChange);
  const keys = Object.keys(view.controls);
  const first = state.controls ?? keys.filter((key) => view.controls[key].primary);
  const rest = state.controls ? [] : keys.filter((key) => !first.includes(key));
  const more = Boolean(figure.local.more);
  const [basis, detail] = view.basis;
  const notes = [...state.notes.values()].join(" ");
  return html`<div class="figure ${state.theme ?? ""}" part="figure" role="group" aria-label=${view.title}><div class="body">
<div class="stage" part="stage">${part("stage", () => view.stage(figure))}</div>
<div class="panel">${notes ? html`<p class="notes" role="status">${notes}</p>` : nothing}${part("controls", () => controlPanel(view, figure, more ? [...first, ...rest] : first))}${part("inspector", () => inspector(figure, view.summary(figure), view.story(figure), hurried))}</div>
<div class="footer" part="footer"><p class="basis ${basis}"><b>${basis === "ours" ? "Illustration" : "Reported"}</b> ${detail}</p><div class="tools">${
    rest.length > 0
      ? html`<button type="button" class="more" aria-expanded=${more} @click=${() => figure.setLocal({ more: !more })}>More</button>`
      : nothing
  }${first.length > 0 ? button("Reset", reset) : nothing}<slot name="tools"></slot></div></div>
</div><p class="unseen" aria-live="polite">${announcement}</p></div>`;
}

/** The element's children, shown until the figure runs and whenever it cannot. */
export function fallback(shown: boolean, reason?: string): TemplateResult {
  return html`<div class="fallback" part="fallback" ?hidden=${!shown}><slot></slot>${reason ? html`<p class="reason" role="status">${reason}</p>` : nothing}</div>`;
}
