import { checkChoice, checkInteger, refuse, tagOf } from "../checks.js";
import { spec } from "../generated/figures/scene.js";
import { checkStamps, MOST_STAMPS } from "../kernel-checks.js";
import { checkBytes, checkOptions, checkRgba, INT32, newInstance, presenter } from "./instance.js";

export interface GlowOptions {
  /** From 1 to 2,048. */
  width: number;
  height: number;
  /** The colours of the light. The default is "ember". */
  palette?: "ember" | "aurora" | "ice" | "orchid";
  /** 32 rows of 32 texels, in place of our soft spot. */
  texture?: Uint8Array;
  /** RGBA for every pixel. It keeps its colours, and its alpha is ignored. The default is black. */
  background?: Uint8ClampedArray | Uint8Array;
}

export interface Glow {
  /** One byte for each pixel, from 0 for no light to 63. It is the buffer itself, so you may write to it. */
  readonly intensities: Uint8Array<ArrayBuffer>;
  /** Adds light. Each stamp is three whole numbers: left, top, and a size from 1 to 512. */
  stamp(stamps: Int32Array | readonly number[]): void;
  /** Subtracts a whole number from every intensity, stopping at 0. */
  fade(amount: number): void;
  /** RGBA for an ImageData. It is the same array each time. */
  present(): Uint8ClampedArray<ArrayBuffer>;
}

const TEXELS = 1024;
const AMOUNT = { min: 0, max: INT32.max };

function checkNumbers(stamps: Int32Array | readonly number[]): void {
  const isPlain = Array.isArray(stamps);
  if ((!isPlain && tagOf(stamps) !== "Int32Array") || stamps.length > 3 * MOST_STAMPS)
    refuse("stamps", `an array or an Int32Array of left, top and size for up to ${MOST_STAMPS} stamps`, stamps);
  for (let i = 0; isPlain && i < stamps.length; i++) {
    if (typeof stamps[i] !== "number" || (stamps[i] | 0) !== stamps[i]) checkInteger(`stamps[${i}]`, stamps[i], INT32);
  }
}

export async function createGlow(options: GlowOptions): Promise<Glow> {
  const pixels = checkOptions(options, ["palette", "texture", "background"]);
  const { width, height, palette = "ember" } = options;
  const scheme = checkChoice("palette", palette, spec.params.palette.choices);
  if (options.texture !== undefined) checkBytes("texture", options.texture, TEXELS, "32 rows of 32 texels");
  if (options.background !== undefined) checkRgba("background", options.background, pixels);
  // Copied now, since the caller may reuse them before the instance is ready.
  const [texture, background] = [options.texture, options.background].map((bytes) => bytes && new Uint8Array(bytes));

  const { module, inbox } = await newInstance(pixels, Math.max(12 * MOST_STAMPS, TEXELS + 4 * pixels));
  if (texture) inbox.set(texture);
  if (background) inbox.set(background, TEXELS);
  const numbers = new Int32Array(inbox.buffer, inbox.byteOffset, 3 * MOST_STAMPS);
  return Object.freeze({
    intensities: module.makeGlow(width, height, scheme, Boolean(texture), Boolean(background)),
    stamp(stamps: Int32Array | readonly number[]) {
      checkNumbers(stamps);
      checkStamps(stamps);
      numbers.set(stamps);
      module.stamp(stamps.length / 3);
    },
    fade: (amount: number) => module.fade(checkInteger("amount", amount, AMOUNT)),
    present: presenter(module, inbox, pixels),
  });
}
