// What a web page would do without WebAssembly, written to be fast.

export function accumulateInJavaScript({ width, height, texture, stamps }) {
  const buffer = new Uint8Array(width * height);
  for (let n = 0; n < stamps.length; n += 3) {
    const left = stamps[n];
    const top = stamps[n + 1];
    const size = stamps[n + 2];
    const step = ((32 << 16) / size) | 0;
    const firstX = Math.max(left, 0);
    const endX = Math.min(left + size, width);
    const endY = Math.min(top + size, height);
    for (let y = Math.max(top, 0); y < endY; y++) {
      const row = (((step >> 1) + (y - top) * step) >> 16) << 5;
      const end = y * width + endX;
      for (let at = y * width + firstX, u = (step >> 1) + (firstX - left) * step; at < end; at++, u += step) {
        buffer[at] = Math.min((buffer[at] + texture[row + (u >> 16)]) & 255, 63);
      }
    }
  }
  return buffer;
}

/** The nearest that a canvas comes: it adds four channels and clamps at 255, with no wrap. */
export function canvasAccumulator({ width, height, texture, stamps }) {
  const contextOf = (...size) => new OffscreenCanvas(...size).getContext("2d", { willReadFrequently: true });
  const footprint = contextOf(32, 32);
  const greys = Uint8ClampedArray.from({ length: 4096 }, (_, i) => (i % 4 === 3 ? 255 : 4 * texture[i >> 2]));
  footprint.putImageData(new ImageData(greys, 32), 0, 0);
  const image = footprint.canvas.transferToImageBitmap();
  const context = contextOf(width, height);
  context.imageSmoothingEnabled = false;
  context.globalCompositeOperation = "lighter";
  return () => {
    context.clearRect(0, 0, width, height);
    for (let n = 0; n < stamps.length; n += 3)
      context.drawImage(image, stamps[n], stamps[n + 1], stamps[n + 2], stamps[n + 2]);
    // A canvas draws nothing until it has to.
    return context.getImageData(0, 0, 1, 1);
  };
}

export function presentInJavaScript({ foreground, secondary, lookup, palette }, kept = {}) {
  const colours = new Uint32Array(256);
  for (let i = 0; i < 256; i++)
    colours[i] = palette[3 * i] | (palette[3 * i + 1] << 8) | (palette[3 * i + 2] << 16) | (255 << 24);
  const { indices = new Uint8Array(foreground.length), pixels = new Uint32Array(foreground.length) } = kept;
  for (let i = 0; i < indices.length; i++) {
    indices[i] = lookup[(foreground[i] << 8) | secondary[i]];
    pixels[i] = colours[indices[i]];
  }
  return { indices, rgba: new Uint8ClampedArray(pixels.buffer) };
}
