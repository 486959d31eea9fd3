// docs/arithmetic.md once more, written for plainness and sharing nothing with the C++.

/** The 16.16 texture coordinate of a stamp's `i`th column or row. */
export function coordinate(size, i) {
  const step = Math.floor((32 * 65536) / size);
  return Math.floor(step / 2) + i * step;
}

export const texelAt = (texture, u, v) => texture[Math.floor(v / 65536) * 32 + Math.floor(u / 65536)];

export function accumulate({ width, height, texture, stamps }) {
  const buffer = new Uint8Array(width * height);
  for (let n = 0; n < stamps.length; n += 3) {
    const [left, top, size] = stamps.subarray(n, n + 3);
    for (let y = Math.max(top, 0); y < Math.min(top + size, height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + size, width); x++) {
        const texel = texelAt(texture, coordinate(size, x - left), coordinate(size, y - top));
        buffer[y * width + x] = Math.min((buffer[y * width + x] + texel) % 256, 63);
      }
    }
  }
  return buffer;
}

export function present({ foreground, secondary, lookup, palette }) {
  const indices = foreground.map((a, i) => lookup[a * 256 + secondary[i]]);
  const rgba = new Uint8ClampedArray(4 * indices.length).fill(255);
  for (const [i, index] of indices.entries()) rgba.set(palette.subarray(3 * index, 3 * index + 3), 4 * i);
  return { indices, rgba };
}

const FORMATS = {
  565: { levels: [32, 64, 32], places: [2048, 32, 1], mask: 0xf79e, alphaPlaces: [1, 0x20, 0x40, 0x800] },
  555: { levels: [32, 32, 32], places: [1024, 32, 1], mask: 0x7bde, alphaPlaces: [1, 0x20, 0x400, 0x8000] },
};

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export function channelsOf(format, pixel) {
  const { levels, places } = FORMATS[format];
  return places.map((place, c) => Math.floor(pixel / place) % levels[c]);
}

/** The four bits of alpha in an index of alpha_remap. */
export const alphaIn = (format, index) =>
  total(FORMATS[format].alphaPlaces.map((place, bit) => (index & place ? 2 ** bit : 0)));

/** The columns of the worked table. */
export function blendSteps({ format, screen, colour, mix }) {
  const { levels, places, mask, alphaPlaces } = FORMATS[format];
  const pack = (channels) => total(channels.map((level, c) => Math.round(level) * places[c]));
  const alphaInt = Math.floor(mix / 17);
  const alphaValue = total(alphaPlaces.filter((_, bit) => alphaInt & (1 << bit)));
  const masked = screen & mask;
  const alphaRemap = pack(channelsOf(format, masked).map((level) => (level * alphaInt) / 15));
  const addColour = pack(colour.map((value, c) => (value / 255) * (1 - mix / 255) * (levels[c] - 1)));
  return {
    alphaInt,
    alphaValue,
    masked,
    index: masked + alphaValue,
    alphaRemap,
    addColour,
    result: alphaRemap + addColour,
  };
}

export function blendHicolor({ format, screen, sprite, effects }) {
  return screen.map((pixel, i) => {
    const [r, g, b, mix] = effects.subarray(4 * sprite[i], 4 * sprite[i] + 4);
    return blendSteps({ format, screen: pixel, colour: [r, g, b], mix }).result;
  });
}

export function blendExactly(format, screenLevels, { colour, mix }) {
  const { levels } = FORMATS[format];
  return screenLevels.map((level, c) => (level * mix) / 255 + (colour[c] / 255) * (levels[c] - 1) * (1 - mix / 255));
}

/** Channel levels as the 8-bit colour that is shown. */
export function displayed(format, channels) {
  return channels.map((v, c) => (FORMATS[format].levels[c] === 64 ? (v << 2) | (v >> 4) : (v << 3) | (v >> 2)));
}
