// Every npm script starts here. Whatever needs an npm package is imported after the packages are installed.
import { installPackages } from "./packages.js";
import { BuildError, read, run, runPackage, write } from "./shell.js";

const build = async () => (await import("./build.js")).build();
const generate = async () => (await import("./generate.js")).generate();

/** @type {Record<string, (args: string[]) => Promise<unknown>>} */
const commands = {
  build,
  generate,
  async dev(args) {
    await generate();
    await (await import("./dev.js")).dev(args);
  },
  async start(args) {
    await build();
    process.argv.splice(2, process.argv.length, ...args);
    await import(new URL("../lib/cli.js", import.meta.url).href);
  },
  async test(filter) {
    await build();
    const { testMatching, testQuickly } = await import("./test.js");
    filter.length > 0 ? testMatching(filter) : testQuickly();
  },
  async "test:all"(args) {
    await build();
    const { testAtLength, testQuickly } = await import("./test.js");
    if (!args.includes("--long-only")) testQuickly();
    testAtLength();
  },
  lint: async () => (await import("./lint.js")).lint(),
  format: async () => (await import("./lint.js")).format(),
  async bench() {
    await build();
    (await import("./browser.js")).ensureChromium();
    for (const part of ["run", "sizes", "experience", "dialogs", "draw-memory", "marking"])
      run(process.execPath, [`tests/bench/${part}.js`], { stdio: "inherit" });
  },
  async docs() {
    await build();
    const [prose] = read("docs/reference.md").split(/(?<=<!-- reference -->\n)/);
    write("docs/reference.md", prose + read("build/reference.md"));
    runPackage("biome", ["format", "--write", "docs/reference.md"]);
  },
  lock: async () => (await import("./lock.js")).lock(),
  words: async () => (await import("./messages.js")).updateTranslations(),
  async release() {
    await build();
    (await import("./release.js")).release();
  },
};

try {
  installPackages();
  await commands[process.argv[2]](process.argv.slice(3));
} catch (error) {
  console.error(error instanceof BuildError ? `\n${error.message}` : error);
  process.exitCode = 1;
}
