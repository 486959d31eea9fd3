import { checkArray, checkChoice, checkObject, refuse } from "./checks.js";
import type { Assets, HighByte } from "./types.js";

export const HIGH_BYTES: readonly HighByte[] = ["destination", "source"];

// In the order of the module's inputs.
const SHAPES = {
  palette: ["Uint8Array", 6, 768],
  footprint: ["Uint8Array", 1024, 1024],
  background: ["Uint8ClampedArray", 256_000, 256_000],
  ground: ["Uint8ClampedArray", 256_000, 256_000],
  table: ["Uint8Array", 65_536, 65_536],
  source: ["Uint8Array", 64_000, 64_000],
} as const;
type Key = keyof typeof SHAPES;

export type Choices = [sourceIsHigh: number, backgroundKeepsColours: number];

export function checkAsset(argument: string, key: Key, value: ArrayBufferView): void {
  const [type, min, max] = SHAPES[key];
  checkArray(argument, value, type, min, max);
  if (key === "palette" && value.byteLength % 3) refuse(argument, "a multiple of 3 long", value);
}

/** Checks the assets and lays them out as the C++ `draw` reads them. One that is left out is empty. */
export function encodeAssets(assets: Assets = {}): { inputs: ArrayBufferView[]; choices: Choices } {
  const arrays = Object.keys(SHAPES) as Key[];
  const keys = [...arrays, "highByte", "backgroundAs"];
  for (const key of Object.keys(checkObject("assets", assets, keys.join(", "))))
    checkChoice("a key of assets", key, keys);
  const inputs = arrays.map((key) => {
    const value = assets[key];
    if (value !== undefined) checkAsset(`assets.${key}`, key, value);
    return value ?? new Uint8Array();
  });
  const { highByte = "destination", backgroundAs = "brightness" } = assets;
  return {
    inputs,
    choices: [
      checkChoice("assets.highByte", highByte, HIGH_BYTES),
      checkChoice("assets.backgroundAs", backgroundAs, ["brightness", "colours"]),
    ],
  };
}
