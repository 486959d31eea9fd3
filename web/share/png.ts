import { encode } from "fast-png";
import type { Pane } from "../engine/types.js";

/** The engine's own bytes, each pixel repeated `scale` times. Going through a canvas could let a browser add noise. */
export function encodePng({ width, height, rgba }: Pane, scale = 1): Uint8Array<ArrayBuffer> {
  const source = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
  const colours = Uint32Array.from(new Set(source)).sort();
  const indexOf = new Map([...colours].map((colour, index) => [colour, index]));
  const channels = colours.length <= 256 ? 1 : 3;
  const data = new Uint8Array(width * height * scale * scale * channels);
  let offset = 0;
  for (let y = 0; y < height * scale; y++) {
    for (let x = 0; x < width * scale; x++) {
      const pixel = Math.floor(y / scale) * width + Math.floor(x / scale);
      for (let channel = 0; channel < channels; channel++) {
        data[offset++] = channels === 1 ? (indexOf.get(source[pixel]) ?? 0) : rgba[4 * pixel + channel];
      }
    }
  }
  const palette = channels === 1 ? [...colours].map((colour) => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]) : undefined;
  const image = { width: width * scale, height: height * scale, data, channels, palette };
  return encode(image, { zlib: { level: scale === 1 ? 9 : 6 } }) as Uint8Array<ArrayBuffer>;
}
