/**
 * A key's name in lower case. On a keyboard for another script, such as Russian, it is the Latin letter or the full
 * stop that has that place.
 */
export function keyOf({ key = "", code }: KeyboardEvent): string {
  const isForeign = /^\P{ASCII}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const inPlace = code === "Period" ? "." : code?.match(/^Key(\w)$/)?.[1];
  return ((isForeign && inPlace) || key).toLowerCase();
}
