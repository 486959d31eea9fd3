// Pictures, decoded by the browser with the colours that the file states.
import { imageDimensionsFromData } from "image-dimensions";
import { checkPictureSize, refuseFile } from "../engine/formats/limits.js";
import type { DecodedPicture } from "../engine/formats/types.js";

const SIGNATURES =
  /^(\x89PNG|GIF8[79]a|\xFF\xD8\xFF.{3}(JFIF|Exif)|RIFF.{4}WEBP|.{4}ftypavi[fs]|BM.{4}\0{4}.{2}\0{2})/s;
/** Phones refuse a canvas much larger than this a side. */
const TILE = 2048;

function sizeInHeader(bytes: Uint8Array): { width: number; height: number } | undefined {
  try {
    return imageDimensionsFromData(bytes);
  } catch {
    // A header that is cut short; the decoder will refuse it.
    return undefined;
  }
}

export const isPicture = (bytes: Uint8Array): boolean =>
  SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 16))) || sizeInHeader(bytes) !== undefined;

function pixelsOf(bitmap: ImageBitmap): DecodedPicture {
  const { width, height } = bitmap;
  const data = new Uint8ClampedArray(4 * width * height);
  const canvas = new OffscreenCanvas(Math.min(width, TILE), Math.min(height, TILE));
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.globalCompositeOperation = "copy";
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      context.drawImage(bitmap, -left, -top);
      const tile = context.getImageData(0, 0, Math.min(TILE, width - left), Math.min(TILE, height - top));
      const stride = 4 * tile.width;
      for (let y = 0; y < tile.height; y++)
        data.set(tile.data.subarray(y * stride, (y + 1) * stride), 4 * ((top + y) * width + left));
    }
  }
  return { width, height, data };
}

export async function decodePicture(bytes: Uint8Array<ArrayBuffer>, fileName: string): Promise<DecodedPicture> {
  const declared = sizeInHeader(bytes);
  if (declared) checkPictureSize(declared, fileName);
  const bitmap = await createImageBitmap(new Blob([bytes]), {
    colorSpaceConversion: "none",
    premultiplyAlpha: "none",
  }).catch(() =>
    refuseFile(
      fileName,
      isPicture(bytes)
        ? "the browser cannot decode this picture, so it may be cut short or damaged"
        : "it is not a picture in PNG, GIF, JPEG, WebP, AVIF or BMP format",
    ),
  );
  try {
    checkPictureSize(bitmap, fileName);
    return pixelsOf(bitmap);
  } finally {
    bitmap.close();
  }
}
