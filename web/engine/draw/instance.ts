// Each object has an instance of the module to itself. Its memory cannot grow, so no array is ever detached, and the
// garbage collector frees it with the last of them.
import { checkArray, checkChoice, checkInteger, checkObject, tagOf } from "../checks.js";
import create from "../generated/modules/draw.mjs";
import address from "../generated/modules/draw.wasm?url";
import { SIDE } from "../kernel-checks.js";
import { compile, instantiate } from "../runtime.js";

type View = Uint8Array<ArrayBuffer>;

/** What cpp/bindings/draw.cpp exports. */
interface DrawExports {
  openInbox(length: number): View;
  makeGlow(width: number, height: number, palette: number, hasTexture: boolean, hasBackground: boolean): View;
  stamp(count: number): void;
  fade(amount: number): void;
  makeScreen(width: number, height: number, format: number, hasEffects: boolean): View;
  load(pixels: number): void;
  blit(width: number, height: number, left: number, top: number, hasEffects: boolean): void;
  explosion(frame: number, seed: number): View;
  present(): number;
}

export const INT32 = { min: -(2 ** 31), max: 2 ** 31 - 1 };

const PAGE_BYTES = 65_536;
// Room to spare for fitting a palette to a picture, and for the buffers. Pages that are never touched cost nothing.
const WORKING_BYTES = 8 << 20;
const BYTES_A_PIXEL = 12;

let compiling: Promise<WebAssembly.Module> | undefined;

export async function newInstance(pixels: number, inboxBytes: number): Promise<{ module: DrawExports; inbox: View }> {
  compiling ??= compile(address);
  const pages = Math.ceil((WORKING_BYTES + BYTES_A_PIXEL * pixels + inboxBytes) / PAGE_BYTES);
  const compiled = await compiling;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const module = await instantiate<DrawExports>(create, compiled, { wasmMemory });
  return { module, inbox: module.openInbox(inboxBytes) };
}

/** Gives the number of pixels. A misspelt option would otherwise pass for one that was left out. */
export function checkOptions(options: { width: number; height: number }, others: string[]): number {
  const keys = ["width", "height", ...others];
  for (const key of Object.keys(checkObject("the argument", options, keys.join(", "))))
    checkChoice("each option", key, keys);
  return checkInteger("width", options.width, SIDE) * checkInteger("height", options.height, SIDE);
}

/** A canvas gives clamped bytes, and a PNG decoder plain ones. */
export function checkBytes(argument: string, bytes: unknown, length: number, why: string): void {
  checkArray(
    argument,
    bytes,
    tagOf(bytes) === "Uint8ClampedArray" ? "Uint8ClampedArray" : "Uint8Array",
    length,
    length,
    why,
  );
}

export const checkRgba = (argument: string, rgba: unknown, pixels: number): void =>
  checkBytes(argument, rgba, 4 * pixels, "r, g, b and a for each of width x height pixels");

/** `present` of either object, which gives the same array each time. */
export function presenter(module: DrawExports, { buffer }: View, pixels: number): () => Uint8ClampedArray<ArrayBuffer> {
  const rgba = new Uint8ClampedArray(buffer, module.present(), 4 * pixels);
  return () => {
    module.present();
    return rgba;
  };
}
