import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleForNode } from "../../build-scripts/bundle.js";
import { root } from "../../build-scripts/shell.js";

/** A module of `web` that no built file exports, bundled for Node. */
export async function importSource(path) {
  const folder = mkdtempSync(join(root, "build/source-"));
  try {
    const [entry] = await bundleForNode(path, folder);
    return await import(pathToFileURL(join(folder, entry.fileName)).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
