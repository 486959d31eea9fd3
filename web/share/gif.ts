import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Pane } from "../engine/types.js";
import { enlarged, indexed } from "./raster.js";

function reduced({ rgba }: Pane): NonNullable<ReturnType<typeof indexed>> {
  const palette = quantize(rgba, 256);
  return { palette, indices: applyPalette(rgba, palette) };
}

/** A frame of 256 colours or fewer keeps them exactly. */
export async function encodeGif(
  frames: AsyncIterable<Pane>,
  scale: number,
  rate: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const gif = GIFEncoder();
  for await (const pane of frames) {
    const { palette, indices } = indexed(pane) ?? reduced(pane);
    gif.writeFrame(enlarged(indices, pane.width, 1, scale), pane.width * scale, pane.height * scale, {
      palette,
      delay: 1000 / rate,
    });
  }
  gif.finish();
  return gif.bytes();
}
