import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Pane } from "../engine/types.js";
import type { PaneOptions } from "./face.js";
import { percent } from "./format.js";
import type { Probe } from "./reading.js";
import { msg, str } from "./words.js";

export function paneTemplate(
  name: string,
  label: string,
  { width, height }: Pane,
  probe: Probe | undefined,
  options: PaneOptions,
): TemplateResult {
  const marker =
    probe?.pane === name
      ? html`<i class="marker" .style=${`left:${percent((probe.x + 0.5) / width)};top:${percent((probe.y + 0.5) / height)};width:${percent(1 / width)}`}></i>`
      : nothing;
  const grip = options.holdsTouch ? "holds" : options.drag ? "drags" : "";
  return html`<div class="pane ${name}-pane"><div class="picture"><canvas class=${grip} data-pane=${name} width=${width} height=${height} tabindex="0" role="application"
    aria-label=${msg(str`${label}. Arrow keys inspect its pixels.`)}></canvas><canvas class="even" aria-hidden="true" hidden></canvas>${
      options.overlay
        ? html`<svg class="overlay" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">${options.overlay}</svg>`
        : nothing
    }${marker}${options.extras}</div>${
      options.bare ? nothing : html`<span class="caption ${options.term ?? ""}" aria-hidden="true">${label}</span>`
    }</div>`;
}

/** A path for a pane's overlay, which shows on any colour. */
export const outlined = (path: string, style = ""): unknown =>
  svg`<path class="halo" d=${path}/><path class="mark ${style}" d=${path}/>`;

export const outline = (left: number, top: number, width: number, height: number): unknown =>
  outlined(`M${left} ${top}h${width}v${height}h${-width}z`);

/** Four arms that stop short of the pixel, so as not to hide it. */
export const crosshair = (x: number, y: number, reach: number): unknown =>
  outlined(
    `M${x - 3} ${y + 0.5}h${-reach}M${x + 4} ${y + 0.5}h${reach}M${x + 0.5} ${y - 3}v${-reach}M${x + 0.5} ${y + 4}v${reach}`,
  );
