// Whether this machine is slow, judged by what its redraws cost. All figures on a page share the verdict.
import { clamp } from "./param-text.js";

// The browser's own painting comes on top, and makes a task of two or three times this.
const SLOW_REDRAW_MS = 20;
const QUICK_REDRAW_MS = 8;
const SLOW_IN_A_ROW = 2;
// While playing, numbers change at a pace that can be read; pictures change every tick.
const READOUT_INTERVAL_MS = { min: 125, max: 4000 };
// A slow machine spends at most this share of its time on them, and keeps the pictures smooth instead.
const READOUT_SHARE = 0.02;

let slowRedraws = 0;

export const isSlowMachine = (): boolean => slowRedraws >= SLOW_IN_A_ROW;

export function recordRedraw(ms: number): void {
  if (ms > SLOW_REDRAW_MS) slowRedraws++;
  else if (ms < QUICK_REDRAW_MS || !isSlowMachine()) slowRedraws = 0;
}

export const readoutInterval = (redrawMs: number): number => clamp(redrawMs / READOUT_SHARE, READOUT_INTERVAL_MS);

export function timed(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}
