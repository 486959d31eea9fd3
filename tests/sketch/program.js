import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { nativeToolchain } from "../../build-scripts/toolchain.js";
import { SANITIZERS, STRICT_C99 } from "../formats/support/compile.js";

export const env = nativeToolchain();

export function unzipped(zip, work) {
  const cwd = mkdtempSync(join(tmpdir(), "glowtable-sketch-"));
  try {
    for (const [name, bytes] of Object.entries(unzipSync(zip))) writeFileSync(join(cwd, basename(name)), bytes);
    return work(cwd);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The frames that a sketch's C program draws without a display. */
export const framesOf = (zip, ticks) =>
  unzipped(zip, (cwd) => {
    const sources = ["sketch.c", fileURLToPath(new URL("frames.c", import.meta.url))];
    execFileSync(env.CC ?? "cc", [...STRICT_C99, ...SANITIZERS, "-O1", "-I.", ...sources, "-lm", "-o", "frames"], {
      cwd,
      env,
    });
    const bytes = execFileSync(join(cwd, "frames"), ticks.map(String), { maxBuffer: 1 << 26 });
    return ticks.map((_, i) => new Uint8ClampedArray(bytes.subarray(256_000 * i, 256_000 * (i + 1))));
  });
