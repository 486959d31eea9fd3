// Every explanation, in every instrument and view, ends at the very colour under the pointer.
import { readdirSync } from "node:fs";
import { dist, expect, hostPage, test } from "../support.js";

/** From the posters' names: `NAME.png` and `NAME.VIEW.png`. */
const faces = readdirSync(`${dist}/posters`).flatMap((file) => {
  const [, name, view = ""] = file.match(/^(?![\da-f]{6}\.)([a-z-]+)(?:\.([a-z-]+))?\.png$/) ?? [];
  return name ? `<glow-${name} view="${view}" paused></glow-${name}>` : [];
});

/** Runs in the page. */
async function wrongStories(figure) {
  await figure.ready;
  const wrong = [];
  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await nextFrame();
  for (const canvas of figure.shadowRoot.querySelectorAll("[data-pane]")) {
    for (const [across, down] of [
      [0.1, 0.1],
      [0.55, 0.5],
      [0.8, 0.65],
    ]) {
      const [x, y] = [Math.floor(across * canvas.width), Math.floor(down * canvas.height)];
      figure.setAttribute("inspect", `${canvas.dataset.pane},${x},${y}`);
      await Promise.resolve();
      const story = figure.shadowRoot.querySelector(".story");
      const marker = canvas.parentElement.querySelector(".marker");
      if (!story || !marker) continue;
      const [left, top] = ["left", "top"].map((side) => Number.parseFloat(marker.style[side]) / 100);
      const [r, g, b] = canvas
        .getContext("2d")
        .getImageData(Math.floor(left * canvas.width), Math.floor(top * canvas.height), 1, 1).data;
      const last = [...story.querySelectorAll(".swatch")].at(-1)?.style.background;
      const lines = story.querySelectorAll("dt").length;
      if (last !== `rgb(${r}, ${g}, ${b})` || lines > (figure.getAttribute("view") ? 4 : 6)) {
        wrong.push(
          `${figure.localName} ${figure.getAttribute("view")} ${canvas.dataset.pane} ${x},${y}: ${lines} lines to ${last}, not ${[r, g, b]}`,
        );
      }
    }
  }
  return wrong;
}

test("a pixel's story is short enough to show, and ends at its colour", async ({ page, site }) => {
  test.slow();
  site.pages["/all.html"] = hostPage(faces.join(""));
  await page.goto(`${site.url}/all.html`);
  const wrong = [];
  for (const figure of await page.locator("body > *").all()) wrong.push(...(await figure.evaluate(wrongStories)));
  expect(faces.length).toBeGreaterThan(40);
  expect(wrong).toEqual([]);
});
