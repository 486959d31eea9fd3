import { checkArray, checkInteger, checkObject } from "./checks.js";
import { load } from "./generated/modules/kernels.js";
import { checkEffects, checkFormat, checkStamps, MOST_STAMPS, SIDE } from "./kernel-checks.js";
import type { Borrowed, Runtime } from "./runtime.js";
import type { AccumulateInput, BlendInput, Engine, PresentInput } from "./types.js";

/** What cpp/bindings/kernels.cpp exports. */
interface KernelExports {
  accumulate(width: number, height: number): Borrowed;
  present(): Borrowed;
  presentedIndices(): Borrowed;
  blendHicolor(format: number): Borrowed;
}
type Kernels = Runtime<KernelExports>;

export const loadKernels = load<KernelExports>;

const MOST_PIXELS = 4_194_304;

export function accumulate(kernels: Kernels, input: AccumulateInput): ReturnType<Engine["accumulate"]> {
  const { width, height, texture, stamps } = checkObject("the argument", input, "width, height, texture, stamps");
  checkInteger("width", width, SIDE);
  checkInteger("height", height, SIDE);
  checkArray("texture", texture, "Uint8Array", 1024);
  checkArray("stamps", stamps, "Int32Array", 0, 3 * MOST_STAMPS, `left, top and size for up to ${MOST_STAMPS} stamps`);
  checkStamps(stamps);
  return kernels.call([texture, stamps], (module) => module.accumulate(width, height).slice());
}

export function present(kernels: Kernels, input: PresentInput): ReturnType<Engine["present"]> {
  const { foreground, secondary, lookup, palette } = checkObject(
    "the argument",
    input,
    "foreground, secondary, lookup, palette",
  );
  checkArray("foreground", foreground, "Uint8Array", 1, MOST_PIXELS);
  checkArray("secondary", secondary, "Uint8Array", foreground.length, foreground.length, "as long as foreground");
  checkArray("lookup", lookup, "Uint8Array", 65_536);
  checkArray("palette", palette, "Uint8Array", 768);
  return kernels.call([foreground, secondary, lookup, palette], (module) => {
    const rgba = new Uint8ClampedArray(module.present().slice().buffer);
    return { indices: module.presentedIndices().slice(), rgba };
  });
}

export function blendHicolor(kernels: Kernels, input: BlendInput): ReturnType<Engine["blendHicolor"]> {
  const { format, screen, sprite, effects } = checkObject("the argument", input, "format, screen, sprite, effects");
  const layout = checkFormat(format);
  checkArray("screen", screen, "Uint16Array", 1, MOST_PIXELS);
  checkArray("sprite", sprite, "Uint8Array", screen.length, screen.length, "as long as screen");
  checkEffects(effects);
  return new Uint16Array(
    kernels.call([screen, sprite, effects], (module) => module.blendHicolor(layout).slice()).buffer,
  );
}
