import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, paramsOf, test } from "../support.js";

const fixture = (name) => readFileSync(new URL(`../../sketch/fixtures/${name}.svg`, import.meta.url), "utf8");
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${body}</svg>`;
const open = (figure, content) =>
  figure
    .locator("[type=file]")
    .setInputFiles({ name: "<b>.svg", mimeType: "image/svg+xml", buffer: Buffer.from(content) });

// Each fixture is a square, a circle and a square in a row, four sides wide. This is where they belong in a drawing.
const SIDE = (0.78 * 960) / 4;
const CENTRES = [-1.5, 0, 1.5].map((sides) => 480 + sides * SIDE);

function expectThreeShapes(drawing) {
  const starts = drawing.flatMap(([, , line], i) => (line ? [] : [i]));
  const strokes = starts.map((start, i) => drawing.slice(start, starts[i + 1]));
  expect(strokes).toHaveLength(3);
  for (const [shape, nodes] of strokes.sort((one, other) => one[0][0] - other[0][0]).entries()) {
    let length = 0;
    for (const [i, [x, y]] of nodes.entries()) {
      const away = [x - CENTRES[shape], y - 300].map(Math.abs);
      expect(Math.abs((shape === 1 ? Math.hypot(...away) : Math.max(...away)) - SIDE / 2)).toBeLessThan(2);
      if (i > 0) length += Math.hypot(x - nodes[i - 1][0], y - nodes[i - 1][1]);
    }
    expect(length / SIDE).toBeCloseTo(shape === 1 ? Math.PI : 4, 1);
  }
}

const FILES = {
  Inkscape: fixture("inkscape"),
  Figma: fixture("figma"),
  Illustrator: fixture("illustrator"),
  "Illustrator, in UTF-16 with CRLF": Buffer.from(
    `\ufeff${fixture("illustrator").replaceAll("\n", "\r\n")}`,
    "utf16le",
  ),
  "a web page, with no namespace": `\n${fixture("figma").replace(/ xmlns="[^"]*"/, "")}`,
};

test("the same art gives the same drawing, whichever program saved it", async ({ mount }) => {
  const figure = await mount("sketch", 'paused path="drawing"');
  for (const [source, content] of Object.entries(FILES)) {
    await open(figure, content);
    await expect.poll(async () => (await paramsOf(figure)).drawing.length, source).toBeGreaterThan(0);
    expectThreeShapes((await paramsOf(figure)).drawing);
    await figure.getByRole("button", { name: "Clear" }).click();
  }
});

test("a file that cannot be used is refused with its cause, and the drawing stays", async ({ mount }) => {
  const figure = await mount("sketch", 'paused path="drawing" drawing="1,2,0;300,400,1"');
  const circles = Array.from({ length: 400 }, (_, i) => `<circle cx="${5 * (i % 20)}" cy="${i / 4}" r="9"/>`);
  const doubling = Array.from(
    { length: 30 },
    (_, i) => `<g id="g${i + 1}"><use href="#g${i}"/><use href="#g${i}"/></g>`,
  );
  const refusals = [
    [fixture("figma").slice(0, 300), "damaged or cut short"],
    [svg("<text>Hello</text>"), "only text"],
    [gzipSync(fixture("figma")), "not a plain, uncompressed SVG"],
    [svg(circles.join("")), "more detail than 1,200 points"],
    [svg('<g id="self"><use href="#self"/></g>'), "no shapes"],
    [svg(`<path id="g0" d="M0 0h9"/>${doubling.join("")}`), "more detail"],
    ["", "not a plain"],
    [svg(`<path d="M0 0${"l1 1".repeat(50_000)}"/>`), "more detail"],
  ];
  for (const [content, cause] of refusals) {
    await open(figure, content);
    await expect(figure.locator(".refusal")).toContainText(cause);
    await expect(figure.locator(".refusal")).toContainText("“<b>.svg” was not opened");
    expect((await paramsOf(figure)).drawing).toEqual([
      [1, 2, 0],
      [300, 400, 1],
    ]);
  }
});

test("a file runs no script and fetches nothing, and says that its text was left out", async ({
  page,
  mount,
  site,
}) => {
  const figure = await mount("sketch", 'paused path="drawing"');
  const answered = [];
  page.on("response", (response) => answered.push(response.url()));
  const address = `${site.url}/outside`;
  await open(
    figure,
    svg(`<style>@import "${address}"; rect { fill: url(${address}#a) }</style><script>top.ran = 1</script>
      <image href="${address}"/><svg onload="top.ran = 1"><rect width="9" height="9"/></svg><text>Hi</text>`),
  );
  await expect(figure.locator(".refusal")).toContainText("Its text was left out");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(answered.filter((url) => url.includes("outside"))).toEqual([]);
});
