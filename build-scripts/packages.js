import { existsSync } from "node:fs";
import { join } from "node:path";
import { announce, read, root, run } from "./shell.js";

/** Installs the npm packages, unless each is already there in its pinned version. */
export function installPackages() {
  const complete = Object.entries(JSON.parse(read("package.json")).devDependencies).every(([name, version]) => {
    const manifest = join("node_modules", name, "package.json");
    return existsSync(join(root, manifest)) && JSON.parse(read(manifest)).version === version;
  });
  if (complete) return;
  announce("Installing npm packages");
  run("npm", [
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--global=false",
    "--dry-run=false",
  ]);
}
