import { checkInteger, checkObject } from "../checks.js";
import { checkEffects, checkFormat, SIDE } from "../kernel-checks.js";
import { checkBytes, checkOptions, checkRgba, INT32, newInstance, presenter } from "./instance.js";

export interface ScreenOptions {
  /** From 1 to 2,048. */
  width: number;
  height: number;
  /** The default is "565". */
  format?: "565" | "555";
  /** r, g, b and mix for each of a sprite's 256 indices. The default suits our explosions. */
  effects?: Uint8Array;
}

export interface Sprite {
  width: number;
  height: number;
  /** An index of `effects` for each pixel, row after row. */
  pixels: Uint8Array;
}

export interface HicolorScreen {
  /** The 16-bit pixels themselves, so you may write to them. */
  readonly pixels: Uint16Array<ArrayBuffer>;
  /** Rounds RGBA of the screen's size to 16 bits. Alpha is ignored. */
  load(rgba: Uint8ClampedArray | Uint8Array): void;
  /** Blends a sprite, clipped at the edges. Its index 0 is skipped. `effects` stand in for the screen's. */
  blit(sprite: Sprite, left: number, top: number, effects?: Uint8Array): void;
  /** One of 40 frames, from 0, of the explosion that a whole number gives. The blast is at 56, 68 in the sprite. */
  explosion(frame: number, seed?: number): Sprite;
  /** RGBA for an ImageData. It is the same array each time. */
  present(): Uint8ClampedArray<ArrayBuffer>;
}

const EFFECTS_BYTES = 1024;
const FRAMES = { min: 0, max: 39 };
const REMEMBERED_SEEDS = 8;

export async function createScreen(options: ScreenOptions): Promise<HicolorScreen> {
  const count = checkOptions(options, ["format", "effects"]);
  const { width, height, format = "565" } = options;
  const layout = checkFormat(format);
  if (options.effects !== undefined) checkEffects(options.effects);
  // Copied now, since the caller may reuse them before the instance is ready.
  const effects = options.effects && new Uint8Array(options.effects);

  const { module, inbox } = await newInstance(count, Math.max(EFFECTS_BYTES + SIDE.max ** 2, 4 * count));
  if (effects) inbox.set(effects);
  const { byteOffset } = module.makeScreen(width, height, layout, Boolean(effects));
  // A sprite is outside the instance, so that it outlasts its place here.
  const remembered: { seed: number; sprite: Sprite }[] = [];
  return Object.freeze({
    pixels: new Uint16Array(inbox.buffer, byteOffset, count),
    load(rgba: Uint8ClampedArray | Uint8Array) {
      checkRgba("rgba", rgba, count);
      inbox.set(rgba);
      module.load(count);
    },
    blit(sprite: Sprite, left: number, top: number, own?: Uint8Array) {
      const { width, height, pixels } = checkObject("sprite", sprite, "width, height, pixels");
      const area = checkInteger("sprite.width", width, SIDE) * checkInteger("sprite.height", height, SIDE);
      checkBytes("sprite.pixels", pixels, area, "an index for each of width x height pixels");
      if (own !== undefined) {
        checkEffects(own);
        inbox.set(own);
      }
      inbox.set(pixels, EFFECTS_BYTES);
      module.blit(width, height, checkInteger("left", left, INT32), checkInteger("top", top, INT32), own !== undefined);
    },
    explosion(frame: number, seed = 0) {
      checkInteger("frame", frame, FRAMES);
      const place = frame * REMEMBERED_SEEDS + (checkInteger("seed", seed, INT32) & (REMEMBERED_SEEDS - 1));
      if (remembered[place]?.seed !== seed) {
        const pixels = module.explosion(frame, seed).slice();
        const side = Math.sqrt(pixels.length);
        remembered[place] = { seed, sprite: Object.freeze({ width: side, height: side, pixels }) };
      }
      return remembered[place].sprite;
    },
    present: presenter(module, inbox, count),
  });
}
