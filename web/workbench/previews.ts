// The art in use, the reader's or ours, as the engine has it.
import { ref } from "lit/directives/ref.js";
import { html, type TemplateResult } from "lit/html.js";
import type { Core } from "../engine/core.js";
import { withFrame } from "../engine/core.js";
import type { FrameRequest } from "../engine/frame.js";
import type { Pane } from "../engine/types.js";
import type { Bench } from "./bench.js";
import { currentPalette, glowInputs } from "./kernel-inputs.js";
import { remembered } from "./remember.js";
import type { Slot } from "./slots.js";

const paneOf = (core: Core, request: FrameRequest, name = "picture"): Pane =>
  withFrame(core, request, (frame) => frame.panes()[name]);

/** Each cell in the colour that it selects. */
export const tablePicture = (core: Core, palette: Uint8Array, table: Uint8Array): Pane =>
  paneOf(core, { name: "lookup", assets: { palette, table } }, "table");

/** The glow on the bench, as entries of the palette. */
export function glowIndices(core: Core, { art, figures }: Bench): Uint8Array {
  const { rgba } = paneOf(core, { name: "scene", params: { ...figures.scene.params, layer: "indices" }, assets: art });
  return new Uint8Array(rgba.length / 4).map((_, pixel) => rgba[4 * pixel]);
}

/** Stretched to white, since a footprint's peak is only a few levels. */
function texturePicture(texels: number[]): Pane {
  const peak = Math.max(1, ...texels);
  const grey = (texel: number): number[] => [...Array(3).fill((255 * texel) / peak), 255];
  return { width: 32, height: 32, rgba: Uint8ClampedArray.from(texels.flatMap(grey)) };
}

const palettes = remembered<Uint8Array>();

export function paletteOn(core: Core, { art, figures }: Bench): Uint8Array {
  const { palette, shine } = figures.scene.params;
  return palettes([art.palette, palette, shine], () => currentPalette(core, { palette, shine }, art));
}

const thumbnails = remembered<Partial<Record<Slot, Pane>>>();

export function thumbnailsOf(core: Core, bench: Bench): Partial<Record<Slot, Pane>> {
  const { files, art: assets } = bench;
  const { background, profile, softness, brightness } = bench.figures.scene.params;
  const palette = paletteOn(core, bench);
  return thumbnails([files, palette, background, profile, softness, brightness], () => ({
    background: paneOf(core, { name: "scene", params: { layer: "secondary", background }, assets }),
    footprint: texturePicture(glowInputs(core, { profile, softness, brightness }, assets).texture),
    ground: paneOf(core, { name: "explosion", params: { blasts: [] }, assets }),
    table: files.table && tablePicture(core, palette, files.table.data as Uint8Array),
  }));
}

/** With a `side`, only that square from the top left corner. */
export function picture({ width, height, rgba }: Pane, label: string, side?: number): TemplateResult {
  const paint = (element?: Element): void => {
    const canvas =
      element && Object.assign(element as HTMLCanvasElement, { width: side ?? width, height: side ?? height });
    canvas?.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
  };
  return html`<canvas role="img" aria-label=${label} ${ref(paint)}></canvas>`;
}
