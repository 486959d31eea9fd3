// Writes the TypeScript type that a set of JSON samples share.

/** @param {unknown[]} samples @returns {string} */
export function typeOf(samples) {
  if (samples.length === 0) return "never";
  if (samples.every(Array.isArray)) {
    const item = typeOf(samples.flat());
    return item === "number" && samples.every(({ length }) => length === 3) ? "[number, number, number]" : `${item}[]`;
  }
  const kinds = [...new Set(samples.map((sample) => typeof sample))];
  if (kinds.join() !== "object") return kinds.length > 1 ? `(${kinds.join(" | ")})` : kinds[0];
  const objects = /** @type {Record<string, unknown>[]} */ (samples);
  const members = [...new Set(objects.flatMap(Object.keys))].map((key) => {
    const values = objects.filter((object) => key in object).map((object) => object[key]);
    return `${key}${values.length < objects.length ? "?" : ""}: ${typeOf(values)}`;
  });
  return `{ ${members.join("; ")} }`;
}
