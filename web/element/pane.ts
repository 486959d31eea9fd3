import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Pane } from "../engine/types.js";
import { percent } from "./format.js";
import type { Probe } from "./state.js";
import type { PaneOptions } from "./view.js";

export function paneTemplate(
  name: string,
  label: string,
  { width, height }: Pane,
  probe: Probe,
  options: PaneOptions,
): TemplateResult {
  const marker = `left:${percent((probe.x + 0.5) / width)};top:${percent((probe.y + 0.5) / height)};width:${percent(1 / width)}`;
  const grip = options.holdsTouch ? "holds" : options.drag ? "drags" : "";
  return html`<div class="pane ${name}-pane"><div class="picture"><canvas class=${grip} data-pane=${name} width=${width} height=${height} tabindex="0" role="application"
    aria-label="${label}. Arrow keys inspect its pixels."></canvas><canvas class="even" aria-hidden="true" hidden></canvas>${
      options.overlay
        ? html`<svg class="overlay" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">${options.overlay}</svg>`
        : nothing
    }${probe.pane === name ? html`<i class="marker" .style=${marker}></i>` : nothing}${options.extras}</div>${
      options.bare ? nothing : html`<span class="caption" aria-hidden="true">${label}</span>`
    }</div>`;
}

// Most changes leave most panes as they were, and handing a canvas to the compositor costs more than comparing it.
const painted = new WeakMap<HTMLCanvasElement, { scale: number; image: ImageData }>();

function isSame(...pictures: Uint8ClampedArray[]): boolean {
  const [one, other] = pictures.map(({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length / 4));
  let i = 0;
  while (i < one.length && one[i] === other[i]) i++;
  return i === one.length;
}

// Past this, one device pixel more or less in a picture pixel cannot be seen.
const PLAINLY_EVEN_SCALE = 12;

/**
 * The first canvas holds the engine's bytes. Blown up by a fraction, its pixels would come out in two widths,
 * so a second one then covers it: enlarged by the next whole number, and smoothly reduced by the browser.
 */
export function paintPane(canvas: HTMLCanvasElement, { width, height, rgba }: Pane, cssWidth: number): void {
  const scale = (cssWidth * devicePixelRatio) / width;
  const last = painted.get(canvas);
  const fits = last?.image.width === width && last.image.height === height;
  if (fits && last.scale === scale && isSame(last.image.data, rgba)) return;
  const image = fits ? last.image : new ImageData(width, height);
  image.data.set(rgba);
  painted.set(canvas, { scale, image });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  const even = canvas.nextElementSibling as HTMLCanvasElement;
  const isWhole = Math.abs(scale - Math.round(scale)) * width < 1;
  even.hidden = isWhole || scale > PLAINLY_EVEN_SCALE;
  const factor = even.hidden ? 0 : Math.ceil(scale);
  if (even.width !== width * factor || even.height !== height * factor) {
    even.width = width * factor;
    even.height = height * factor;
  }
  const context = !even.hidden && even.getContext("2d", { alpha: false });
  if (!context) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, 0, 0, even.width, even.height);
}
