import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { configureNative } from "./compile.js";
import { generate } from "./generate.js";
import { announce, BuildError, filesIn, read, root, run, runPackage } from "./shell.js";
import { nativeToolchain, wasmToolchain } from "./toolchain.js";

const cppFiles = () =>
  ["cpp", "examples", "tests"].flatMap((folder) => filesIn(folder)).filter((file) => /\.(cpp|h)$/.test(file));

export function format() {
  run("clang-format", ["-i", ...cppFiles()], { env: nativeToolchain() });
  runPackage("biome", ["check", "--write"]);
}

/** Each file's arguments. The bindings exist only in the WebAssembly build, whose compiler CMake cannot describe. */
function tidyJobs() {
  const cache = run("em-config", ["CACHE"], { env: wasmToolchain(), stdio: "pipe" }).trim();
  const forWasm = [
    "--",
    "-std=c++20",
    "-Icpp",
    "-msimd128",
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${cache}/sysroot`,
    "-nostdinc++",
    `-isystem${cache}/sysroot/include/c++/v1`,
    `-isystem${cache}/sysroot/include/compat`,
  ];
  // conda-forge's clang-tidy comes without the compiler's own headers, such as stddef.h, so it borrows Emscripten's.
  const llvm = run("em-config", ["LLVM_ROOT"], { env: wasmToolchain(), stdio: "pipe" }).trim();
  const headers = `--extra-arg=-resource-dir=${run(`${llvm}/clang`, ["-print-resource-dir"], { stdio: "pipe" }).trim()}`;
  const native = read("build/native/compile_commands.json").replaceAll("\\\\", "/");
  return cppFiles()
    .filter((file) => file.endsWith(".cpp"))
    .map((file) => [headers, file, ...(native.includes(file) ? ["-p", "build/native"] : forWasm)]);
}

/** @param {NodeJS.ProcessEnv} env */
async function tidy(env) {
  const jobs = tidyJobs();
  /** @type {string[]} */
  const findings = [];
  const work = async () => {
    for (let job = jobs.pop(); job; job = jobs.pop()) {
      await promisify(execFile)("clang-tidy", ["--quiet", ...job], { cwd: root, env, maxBuffer: 1 << 26 }).catch(
        (error) => findings.push(error.stdout || error.message),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (findings.length > 0)
    throw new BuildError(`${findings.join("\n")}\nclang-tidy failed on ${findings.length} files.`);
}

export async function lint() {
  // The type checker reads the generated parameter tables.
  await generate();
  const env = configureNative();
  announce("Biome, TypeScript, actionlint and clang-format");
  runPackage("biome", ["ci", "--error-on-warnings"]);
  runPackage("tsc", []);
  run("actionlint", filesIn(".github/workflows"), { env });
  run("clang-format", ["--dry-run", "--Werror", ...cppFiles()], { env });
  announce("clang-tidy");
  await tidy(env);
}
