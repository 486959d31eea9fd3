// The sRGB curves, with the language's own powers.
const decoded = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
const encoded = (light) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);
const same = (share) => share;

const combining =
  (decode, encode) =>
  ({ trace: { one, other, weights } }) =>
    one.map((value, c) => {
      const sum = (decode(value / 255) * weights[0] + decode(other[c] / 255) * weights[1]) / 255;
      return Math.round(255 * encode(Math.min(sum, 1)));
    });

export const states = [{ distance: 0 }];

export const panes = { stored: combining(same, same), light: combining(decoded, encoded) };
