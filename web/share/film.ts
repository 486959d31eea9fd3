// What a GIF and a video both record: one whole loop, so that it closes without a jump.
import { ownTask } from "../element/scheduler.js";
import type { Pane } from "../engine/types.js";

export const TICKS_A_SECOND = 60;
export const SCALES = [1, 2, 3, 4, 6, 8];

export interface Reel {
  loop: number;
  /** The tick of the first frame. */
  start: number;
  paneAt(tick: number): Pane;
}

export interface Cut {
  /** How many times faster than on the page the loop is played. */
  speed: number;
  scale: number;
  /** Frames a second. */
  rate: number;
}

export const secondsOf = ({ loop }: Reel, speed: number): number => loop / TICKS_A_SECOND / speed;
export const frameCount = (reel: Reel, { speed, rate }: Cut): number =>
  Math.max(1, Math.round(secondsOf(reel, speed) * rate));

/** Frames at even steps round the loop, one to a task. Throws once `signal` is aborted. */
export async function* framesOf(
  { loop, start, paneAt }: Reel,
  count: number,
  signal: AbortSignal,
  progress?: (share: number) => void,
): AsyncGenerator<Pane> {
  for (let frame = 0; frame < count; frame++) {
    progress?.(frame / count);
    await ownTask();
    signal.throwIfAborted();
    yield paneAt((start + Math.round((frame * loop) / count)) % loop);
  }
}
