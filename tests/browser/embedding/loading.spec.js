// The ways that authors load the script. package.spec.js has those that need the installed package.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { dist, expect, expectEngineBytes, hostPage, ready, test } from "../support.js";
import { CORS } from "./examples.js";

const FIGURE = "<glow-curve></glow-curve>";
const TAGS = {
  "a classic script": (src) => `<script src="${src}" crossorigin></script>`,
  "a deferred classic script": (src) => `<script defer src="${src}" crossorigin></script>`,
  "an async module": (src) => `<script type="module" async src="${src}"></script>`,
  "import()": (src) => `<script>import("${src}")</script>`,
  "an import map": (src) =>
    `<script type="importmap">{"imports":{"glowtable":"${src}"}}</script><script type="module">import "glowtable"</script>`,
};

for (const [way, tag] of Object.entries(TAGS)) {
  test(`${way} runs, and leaves the page's names alone`, async ({ page, host }) => {
    const files = await host({ headers: CORS });
    const names = [..."abcdefghijklmnopqrstuvwxyz$_"];
    const head = `<script>let ${names.map((name) => `${name} = 1`)}</script>${tag(`${files.url}/glowtable.js`)}`;
    await page.goto((await host({ prefix: "/none", pages: { "/": hostPage(FIGURE, head) } })).url);
    await ready(page.locator("glow-curve"));
    await expectEngineBytes(page.locator("glow-curve"));
    expect(await page.evaluate(names.join("+"))).toBe(names.length);
  });
}

test("a classic script from another origin says what it lacks", async ({ page, host }) => {
  const head = `<script src="${(await host({ headers: CORS })).url}/glowtable.js"></script>`;
  await page.goto((await host({ prefix: "/none", pages: { "/": hostPage(FIGURE, head) } })).url);
  await expect(page.getByRole("status")).toContainText('type="module"');
});

test("a page that is opened from a folder runs hosted files, and says why not those beside it", async ({
  page,
  host,
}) => {
  const file = test.info().outputPath("page.html");
  const { url } = await host({ headers: CORS });
  writeFileSync(file, hostPage(FIGURE, `<script type="module" src="${url}/glowtable.js"></script>`));
  await page.goto(pathToFileURL(file).href);
  await expectEngineBytes(page.locator("glow-curve"));
  writeFileSync(file, hostPage(FIGURE, `<script src="${pathToFileURL(dist)}/glowtable.js"></script>`));
  await page.reload();
  await expect(page.getByRole("status")).toContainText("opened from a folder");
});
