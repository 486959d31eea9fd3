import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { nativeToolchain } from "../../../build-scripts/toolchain.js";

export const STRICT_C99 = ["-x", "c", "-std=c99", "-pedantic-errors", "-Wall", "-Wextra", "-Wconversion", "-Werror"];
export const SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const env = nativeToolchain();
const source = fileURLToPath(new URL("draw_frames.c", import.meta.url));

/** What draw_frames.c writes when it is built with `header`. */
export function compileAndRun(header, flags) {
  const folder = mkdtempSync(join(tmpdir(), "glowtable-header-"));
  try {
    writeFileSync(join(folder, "glowtable.h"), header);
    const program = join(folder, "draw");
    execFileSync(env.CXX ?? "c++", [...STRICT_C99, ...SANITIZERS, ...flags, "-I", folder, source, "-o", program], {
      env,
    });
    return new Uint8ClampedArray(execFileSync(program));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
