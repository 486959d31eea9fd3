import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { announce, filesIn, read, root, run, write } from "./shell.js";

/** The built site as a zip, and the npm tarball. Neither needs a compiler. */
export function release() {
  const { name, version } = JSON.parse(read("package.json"));
  const stem = `${name}-${version}`;
  rmSync(join(root, "release"), { recursive: true, force: true });
  const files = filesIn("dist").map((file) => [file.replace("dist", stem), readFileSync(join(root, file))]);
  write(`release/${stem}-site.zip`, zipSync(Object.fromEntries(files)));
  run("npm", ["pack", "--pack-destination", "release", "--loglevel", "warn"]);
  announce(`Wrote release/${stem}-site.zip and release/${stem}.tgz`);
}
