// The limits that the bare kernels and glowtable/draw share.
import { checkArray, checkChoice, checkInteger, refuse } from "./checks.js";

export const SIDE = { min: 1, max: 2048 };
export const MOST_STAMPS = 65_536;
const STAMP_SIZE = { min: 1, max: 512 };

export function checkStamps(stamps: ArrayLike<number>): void {
  if (stamps.length % 3 !== 0) refuse("stamps", "a multiple of 3 long: left, top and size for each stamp", stamps);
  for (let i = 2; i < stamps.length; i += 3) {
    if (stamps[i] < STAMP_SIZE.min || stamps[i] > STAMP_SIZE.max) {
      checkInteger(`the size at stamps[${i}]`, stamps[i], STAMP_SIZE);
    }
  }
}

/** Gives the C++ `Format`. */
export const checkFormat = (format: unknown): number => checkChoice("format", format, ["565", "555"]);

export const checkEffects = (effects: unknown): void =>
  checkArray("effects", effects, "Uint8Array", 1024, 1024, "r, g, b and mix for 256 entries");
