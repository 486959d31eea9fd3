import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { generate } from "./generate.js";
import { publishedSite } from "./published-site.js";
import { announce, filesIn, read, root, runPackage, write, writeFolder } from "./shell.js";
import { siteFiles } from "./site.js";

const STAMP = "build/fingerprint.txt";

function fingerprint() {
  const sources = ["cpp", "web", "examples", "build-scripts"].flatMap((folder) => filesIn(folder));
  const hash = createHash("sha256").update(publishedSite() ?? "");
  for (const file of [...sources, "CMakeLists.txt", "package-lock.json", "tsconfig.json", "LICENSE"]) {
    if (!file.includes("/generated/")) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Writes the site to dist, and the command and types of the npm package to lib. */
export async function build() {
  const current = fingerprint();
  const outputs = [STAMP, "dist/index.html", "lib/cli.js", "web/engine/generated"];
  if (outputs.every((file) => existsSync(join(root, file))) && read(STAMP) === current) {
    announce("Nothing has changed since the last build");
    return;
  }
  await generate();
  announce("Bundling the site");
  const { dist, lib, reference } = await siteFiles();
  rmSync(join(root, "build/types"), { recursive: true, force: true });
  const options = ["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", "web"];
  runPackage("tsc", [
    ...options,
    "--outDir",
    "build/types",
    "web/index.ts",
    "web/engine/index.ts",
    "web/engine/draw/index.ts",
  ]);
  // Nothing is replaced until all is made, so a failed build leaves the last one in place.
  write(STAMP, "");
  writeFolder("dist", dist);
  writeFolder("lib", lib);
  renameSync(join(root, "build/types"), join(root, "lib/types"));
  write("build/reference.md", reference);
  write(STAMP, current);
}
