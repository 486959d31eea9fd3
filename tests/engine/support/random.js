/** A seeded linear congruential generator, so that a failure can be run again. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const between = (min, max) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return min + Math.floor((state / 2 ** 32) * (max - min + 1));
  };
  return {
    between,
    pick: (items) => items[between(0, items.length - 1)],
    array: (Type, length, max) => Type.from({ length }, () => between(0, max)),
  };
}
