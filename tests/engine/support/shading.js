// The colours that figures give to numbers, written again in JavaScript. The constants are our design's.

export const MARKER = [0x4d, 0xff, 0xc3];

export const grey = (level) => [level, level, level];
export const fromHex = (hex) => [hex >> 16, (hex >> 8) & 255, hex & 255];
export const rounded = (colour) => colour.map(Math.round);
export const towards = (from, to, amount) => from.map((value, c) => value + (to[c] - value) * amount);
export const dimmed = (colour) => colour.map((value) => Math.floor((value * 3) / 8));

/** The colour at `position`, 0 to 1, along evenly spaced 0xRRGGBB stops. */
export function alongRamp(stops, position) {
  const scaled = Math.min(Math.max(position, 0), 1) * (stops.length - 1);
  const stop = Math.min(Math.floor(scaled), stops.length - 2);
  return towards(fromHex(stops[stop]), fromHex(stops[stop + 1]), scaled - stop);
}

const SKIES = {
  ember: [0x03030f, 0x0c1240, 0x1a2c78, 0x2f55b0],
  aurora: [0x07030f, 0x1e0c3c, 0x3c1a6e, 0x5f2f9e],
  ice: [0x0a0308, 0x2e0a24, 0x5a1640, 0x8c2a58],
  orchid: [0x02080c, 0x04242e, 0x084650, 0x126e74],
};
const FIRES = {
  ember: [0, 0x560824, 0xb01418, 0xf04a00, 0xff9200, 0xffd246, 0xfffff0],
  aurora: [0, 0x002e30, 0x00664a, 0x00a650, 0x46dc46, 0xbef86e, 0xfffffa],
  ice: [0, 0x001458, 0x003cb0, 0x0074e8, 0x00b0ff, 0x78e8ff, 0xffffff],
  orchid: [0, 0x380054, 0x820098, 0xd20096, 0xff4678, 0xffaa82, 0xfffffa],
};
export const USUAL_SHINE = 45;

export const fireAt = (heat, { palette = "ember" }) => alongRamp(FIRES[palette], heat);

/** The mix of docs/arithmetic.md, before rounding. */
export function mixed(a, b, { palette = "ember", shine = USUAL_SHINE, pictureColours }) {
  const t = a / 63;
  const under = pictureColours && (pictureColours[b] ?? [0, 0, 0]);
  const s = (under ? (30 * under[0] + 59 * under[1] + 11 * under[2]) / 100 : b) / 255;
  const skies = under?.map((level) => level * (0.15 + 0.85 * (1 - Math.min(a, 40) / 40) ** 2));
  const fire = alongRamp(FIRES[palette], t + (shine / 100) * t * (1 - t) * (3 * s - 1));
  return (skies ?? alongRamp(SKIES[palette], s)).map((sky, c) => sky + fire[c] - (sky * fire[c]) / 255);
}

const BANDS = [0x4b36c4, 0x2a6feb, 0x12a8d8, 0x1fc98a, 0x8edb35, 0xf5da26, 0xffb066, 0xffd4dc];
const SHADES = {
  glow: (intensity) => rounded(mixed(intensity, 0, { shine: 0 })),
  grey: (intensity) => grey(4 * intensity),
  contours(intensity) {
    if (intensity === 0 || intensity === 63) return grey(intensity === 0 ? 0 : 255);
    return rounded(towards(fromHex(BANDS[intensity >> 3]), grey(0), intensity % 8 === 0 ? 0.4 : 0));
  },
};

/** An intensity from 0 to 63, as the parameter `shade` shows it. */
export const shaded = (intensity, shade) => SHADES[shade](intensity);

/** Tints `colour` once for each of the stamps whose edge passes through the pixel. */
export function outlined(colour, stamps, x, y) {
  const onEdge = ({ left, top, size }) => [x - left, y - top].some((offset) => offset === 0 || offset === size - 1);
  return stamps.filter(onEdge).reduce((below) => rounded(towards(below, MARKER, 0.55)), colour);
}
