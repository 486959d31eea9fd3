// Pictures, decoded with the colours that the file states, and without holding up the page.

import { checkPictureSize, refuseFile } from "../../engine/formats/limits.js";
import { decodePng, isDecodablePng } from "../../engine/formats/png.js";
import type { DecodedPicture, FileKind, Formats } from "../../engine/formats/types.js";
import { t } from "../../platform/i18n/page.js";
import { type Size, sizeOfPicture } from "../../platform/picture-size.js";
import { nextTask } from "../../platform/tasks.js";

export interface KnownFile {
  bytes: Uint8Array<ArrayBuffer>;
  name: string;
  kind: FileKind;
}

/** The size is the file's. The `picture` may be smaller. */
export interface FittablePicture extends Size {
  picture: DecodedPicture;
}

export const notAPicture = (): string => t("it is not a picture in PNG, GIF, JPEG, WebP, AVIF or BMP format");

/**
 * The library decodes in one go, so a larger PNG goes to the browser, which does that off the page's thread.
 * A mean of many pixels hides a canvas's noise; a swatch has to be exact, and is worth a longer wait.
 */
const MOST_FOR_LIBRARY = { fitted: 2 ** 21, swatch: 2 ** 24 };
/** The page gets a turn after each tile. */
const TILE = 1024;
/** A picture is shrunk no further than to four times the screen. */
const SMALLEST_SHRUNK: Size = { width: 1280, height: 800 };

function whyUndecoded({ name, browsers }: FileKind): string {
  if (browsers === "all") return t("the browser cannot decode this picture, so it may be cut short or damaged");
  return name
    ? t`it is ${name}, whose pixels are not read here; save it as PNG, GIF, JPEG, WebP, AVIF or BMP`
    : notAPicture();
}

type Shrink = (tile: DecodedPicture, factor: number) => DecodedPicture;

function canvasOf(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

async function pixelsOf(bitmap: ImageBitmap, shrink?: Shrink): Promise<DecodedPicture> {
  const room = Math.min(bitmap.width / SMALLEST_SHRUNK.width, bitmap.height / SMALLEST_SHRUNK.height);
  const factor = (shrink && [4, 2].find((power) => power <= room)) ?? 1;
  const [width, height] = [Math.floor(bitmap.width / factor), Math.floor(bitmap.height / factor)];
  const data = new Uint8ClampedArray(4 * width * height);
  const context = canvasOf(TILE);
  context.globalCompositeOperation = "copy";
  for (let top = 0; top < height * factor; top += TILE) {
    for (let left = 0; left < width * factor; left += TILE) {
      await nextTask();
      context.drawImage(bitmap, -left, -top);
      const read = context.getImageData(0, 0, Math.min(TILE, bitmap.width - left), Math.min(TILE, bitmap.height - top));
      const tile = shrink && factor > 1 ? shrink(read, factor) : read;
      const stride = 4 * tile.width;
      for (let y = 0; y < tile.height; y++)
        data.set(tile.data.subarray(y * stride, (y + 1) * stride), 4 * ((top / factor + y) * width + left / factor));
    }
  }
  return { width, height, data };
}

/** A browser that guards against fingerprinting adds noise to what a canvas gives. */
function isCanvasExact(): boolean {
  const side = 256;
  const data = new Uint8ClampedArray(4 * side * side).map((_, i) => (i % 4 === 3 ? 255 : i % 251));
  const context = canvasOf(side);
  context.putImageData(new ImageData(data, side), 0, 0);
  return context.getImageData(0, 0, side, side).data.every((value, i) => value === data[i]);
}

/** A canvas multiplies each colour by its alpha, and rounds. */
function hasRoundedColours({ data }: DecodedPicture): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] % 255 !== 0) return true;
  return false;
}

const isForLibrary = (bytes: Uint8Array, { width, height }: Size, most: number): boolean =>
  width * height <= most && isDecodablePng(bytes);

async function decode({ bytes, name, kind }: KnownFile, shrink?: Shrink): Promise<FittablePicture> {
  const declared = (await sizeOfPicture(bytes)) ?? refuseFile(name, whyUndecoded(kind));
  checkPictureSize(declared, name);
  const most = shrink ? MOST_FOR_LIBRARY.fitted : MOST_FOR_LIBRARY.swatch;
  if (isForLibrary(bytes, declared, most)) return { ...declared, picture: decodePng(bytes, name) };
  const bitmap = await createImageBitmap(new Blob([bytes]), {
    colorSpaceConversion: "none",
    premultiplyAlpha: "none",
  }).catch(() => refuseFile(name, whyUndecoded(kind)));
  try {
    return { width: bitmap.width, height: bitmap.height, picture: await pixelsOf(bitmap, shrink) };
  } finally {
    bitmap.close();
  }
}

/** Every pixel, exactly, for a swatch. */
export async function decodePicture(file: KnownFile): Promise<DecodedPicture> {
  const { picture } = await decode(file);
  const isExact =
    isForLibrary(file.bytes, picture, MOST_FOR_LIBRARY.swatch) || (!hasRoundedColours(picture) && isCanvasExact());
  if (isExact) return picture;
  return refuseFile(
    file.name,
    t("the browser would change its colours; save it as a PNG of at most 16 megapixels, without interlacing"),
  );
}

/** A large picture is shrunk as it is read, since all that is wanted of it is 320 x 200. */
export const decodeToFit = (formats: Formats, file: KnownFile): Promise<FittablePicture> =>
  decode(file, formats.shrink);
