// The art in use, the reader's or ours, as the engine has it.
import { ref } from "lit/directives/ref.js";
import { html, type TemplateResult } from "lit/html.js";
import type { FrameRequest } from "../../engine/frame.js";
import type { GlowInputs } from "../../engine/kernel-inputs.js";
import type { Renderers } from "../../engine/renderers.js";
import { withFrame } from "../../engine/renderers.js";
import type { Pane, Rgb } from "../../engine/types.js";
import { glowInputs } from "./kernel-inputs.js";
import type { Slot } from "./slots.js";
import type { Workspace } from "./workspace.js";

/** Computes again only when one of the keys has changed. */
export function memoized<Value>(): (keys: unknown[], compute: () => Value) => Value {
  let last: { keys: unknown[]; value: Value } | undefined;
  return (keys, compute) => {
    if (!last || last.keys.some((key, i) => key !== keys[i])) last = { keys, value: compute() };
    return last.value;
  };
}

const paneOf = (renderers: Renderers, request: FrameRequest, name = "picture"): Pane =>
  withFrame(renderers, request, (frame) => frame.panes()[name]);

/** Each cell in the colour that it selects. */
export const tablePicture = (renderers: Renderers, palette: Uint8Array, table: Uint8Array): Pane =>
  paneOf(renderers, { name: "lookup", assets: { palette, table } }, "table");

/** The glow in the workspace, as entries of the palette. */
export function glowIndices(renderers: Renderers, { art, figures }: Workspace): Uint8Array {
  const { rgba } = paneOf(renderers, {
    name: "scene",
    params: { ...figures.scene.params, layer: "indices" },
    assets: art,
  });
  return new Uint8Array(rgba.length / 4).map((_, pixel) => rgba[4 * pixel]);
}

/** Stretched to white, since a footprint's peak is only a few levels. */
function texturePicture(texels: number[]): Pane {
  const peak = Math.max(1, ...texels);
  const grey = (texel: number): number[] => [...Array(3).fill((255 * texel) / peak), 255];
  return { width: 32, height: 32, rgba: Uint8ClampedArray.from(texels.flatMap(grey)) };
}

interface Colours {
  /** The reader's, or else ours for the scene, as r, g, b bytes. */
  palette: Uint8Array;
  pictureColours: Rgb[];
}

const colours = memoized<Colours>();

export function coloursOn(renderers: Renderers, { files, art, figures }: Workspace): Colours {
  const { palette, shine, background } = figures.scene.params;
  return colours([files.palette, files.background, palette, shine, background], () => {
    const { palette: ours, pictureColours } = glowInputs(renderers, { palette, shine, background }, art);
    return { palette: art.palette ?? Uint8Array.from(ours.flat()), pictureColours };
  });
}

export const paletteOn = (renderers: Renderers, workspace: Workspace): Uint8Array =>
  coloursOn(renderers, workspace).palette;

/** The secondary buffer, in its picture's colours or else in greys. */
function backgroundPicture({ secondary, pictureColours }: GlowInputs): Pane {
  const rgba = new Uint8ClampedArray(4 * secondary.length).fill(255);
  for (const [pixel, b] of secondary.entries()) rgba.set(pictureColours[b] ?? [b, b, b], 4 * pixel);
  return { width: 320, height: 200, rgba };
}

const thumbnails = memoized<Partial<Record<Slot, Pane>>>();

export function thumbnailsOf(renderers: Renderers, workspace: Workspace): Partial<Record<Slot, Pane>> {
  const { files, art: assets } = workspace;
  const { background, profile, softness, brightness } = workspace.figures.scene.params;
  const palette = paletteOn(renderers, workspace);
  return thumbnails([files, palette, background, profile, softness, brightness], () => ({
    background: backgroundPicture(glowInputs(renderers, { background }, assets)),
    footprint: texturePicture(glowInputs(renderers, { profile, softness, brightness }, assets).texture),
    ground: paneOf(renderers, { name: "explosion", params: { blasts: [] }, assets }),
    table: files.table && tablePicture(renderers, palette, files.table.data as Uint8Array),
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
