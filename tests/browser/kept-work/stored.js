// All that a page's origin has stored, whatever its formats, as one flat list of values.

/** What a document says of itself, and not of the work in it. */
const ENVELOPE = /\/(format|version|v|figure)$/;

async function everything() {
  const result = (request) => new Promise((done) => Object.assign(request, { onsuccess: () => done(request.result) }));
  const stored = { ...localStorage };
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const table of database.objectStoreNames) {
      const records = database.transaction(table).objectStore(table);
      const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(result));
      for (const [i, key] of keys.entries())
        stored[key] = JSON.stringify(values[i], (_, value) => (ArrayBuffer.isView(value) ? value.join() : value));
    }
    database.close();
  }
  return stored;
}

const leavesOf = (path, value) =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(`${path}/${key}`, inner))
    : [[path, value]];

/** By paths such as `settings/value/figures/sketch/text`. Empty text counts as nothing. */
export async function storedValues(tab) {
  const leaves = Object.entries(await tab.evaluate(everything)).flatMap(([key, text]) =>
    leavesOf(key, text.startsWith("{") ? JSON.parse(text) : text),
  );
  return Object.fromEntries(leaves.filter(([path, value]) => value !== "" && !ENVELOPE.test(path)));
}

export const pathsChanged = (before, after) =>
  Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
