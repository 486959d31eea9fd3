import { encode } from "fast-png";
import type { Pane } from "../engine/types.js";
import { enlarged, indexed } from "./raster.js";

/** The engine's own bytes, each pixel repeated `scale` times. Going through a canvas could let a browser add noise. */
export function encodePng(pane: Pane, scale = 1): Uint8Array<ArrayBuffer> {
  const { palette, indices } = indexed(pane) ?? {};
  const channels = indices ? 1 : 3;
  const data = enlarged(indices ?? new Uint8Array(pane.rgba.filter((_, i) => i % 4 < 3)), pane.width, channels, scale);
  const image = { width: pane.width * scale, height: pane.height * scale, data, channels, palette };
  return encode(image, { zlib: { level: scale === 1 ? 9 : 6 } }) as Uint8Array<ArrayBuffer>;
}
