import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { ownTask } from "../element/scheduler.js";
import type { Pane } from "../engine/types.js";
import { enlarged, indexed } from "./raster.js";

// A GIF counts in hundredths of a second, and three ticks are exactly five of them.
const TICKS_PER_FRAME = 3;
const FRAME_MS = 50;

export interface Animation {
  loop: number;
  /** The tick of the first frame. */
  start: number;
  scale: number;
  paneAt(tick: number): Pane;
}

function reduced({ rgba }: Pane): NonNullable<ReturnType<typeof indexed>> {
  const palette = quantize(rgba, 256);
  return { palette, indices: applyPalette(rgba, palette) };
}

/** One whole loop, a frame to a task. Gives nothing once `signal` is aborted. */
export async function encodeGif(
  { loop, start, scale, paneAt }: Animation,
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const gif = GIFEncoder();
  for (let elapsed = 0; elapsed < loop; elapsed += TICKS_PER_FRAME) {
    progress(elapsed / loop);
    await ownTask();
    if (signal.aborted) return undefined;
    const pane = paneAt((start + elapsed) % loop);
    const { palette, indices } = indexed(pane) ?? reduced(pane);
    gif.writeFrame(enlarged(indices, pane.width, 1, scale), pane.width * scale, pane.height * scale, {
      palette,
      delay: FRAME_MS,
    });
  }
  gif.finish();
  return gif.bytes();
}
