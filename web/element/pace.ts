// Whether this machine is slow, judged by what its redraws cost. All figures on a page share the verdict.
import { clamp } from "./param-text.js";

// The browser's own painting comes on top, and makes a task of two or three times this.
const SLOW_REDRAW_MS = 20;
const SLOW_IN_A_ROW = 2;
// A redraw that changes nothing is quick anywhere, so it takes many to clear a machine.
const QUICK_IN_A_ROW = 20;
// While playing, numbers change at a pace that can be read; pictures change every tick.
const READOUT_INTERVAL_MS = { min: 125, max: 4000 };
// A slow machine spends at most this share of its time on them, and keeps the pictures smooth instead.
const READOUT_SHARE = 0.02;

let isSlow = false;
let contraryInARow = 0;

export const isSlowMachine = (): boolean => isSlow;

export function recordRedraw(ms: number): void {
  const wasSlow = ms > SLOW_REDRAW_MS;
  contraryInARow = wasSlow === isSlow ? 0 : contraryInARow + 1;
  if (contraryInARow < (isSlow ? QUICK_IN_A_ROW : SLOW_IN_A_ROW)) return;
  isSlow = !isSlow;
  contraryInARow = 0;
}

export const readoutInterval = (redrawMs: number): number => clamp(redrawMs / READOUT_SHARE, READOUT_INTERVAL_MS);

export function timed(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}
