// Every npm script starts here. Whatever needs an npm package is imported after the packages are installed.
import { installPackages } from "./packages.js";
import { read, run, Stop, write } from "./shell.js";

const build = async () => (await import("./build.js")).build();

/** @type {Record<string, (args: string[]) => Promise<unknown>>} */
const commands = {
  build,
  async start(args) {
    await build();
    process.argv.splice(2, process.argv.length, ...args);
    await import(new URL("../lib/cli.js", import.meta.url).href);
  },
  async test() {
    await build();
    (await import("./test.js")).test();
  },
  async "test:browsers"() {
    await build();
    (await import("./test.js")).testOtherBrowsers();
  },
  lint: async () => (await import("./lint.js")).lint(),
  format: async () => (await import("./lint.js")).format(),
  async bench() {
    await build();
    (await import("./browser.js")).ensureChromium();
    for (const part of ["run", "sizes", "experience"])
      run(process.execPath, [`tests/bench/${part}.js`], { stdio: "inherit" });
  },
  async docs() {
    await build();
    const [prose] = read("docs/embedding.md").split(/(?<=<!-- reference -->\n)/);
    write("docs/embedding.md", prose + read("build/reference.md"));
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
  console.error(error instanceof Stop ? `\n${error.message}` : error);
  process.exitCode = 1;
}
