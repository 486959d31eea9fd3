import { expect, hostPage, paramsOf, ready, test } from "../support.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.counts = { frames: 0, instances: 0 };
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (callback) =>
      requestAnimationFrame((now) => {
        window.counts.frames++;
        callback(now);
      });
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      window.counts.instances++;
      const instance = await instantiate(...args);
      window.memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
      return instance;
    };
  }),
);

async function framesInAWhile(page) {
  const before = await page.evaluate(() => window.counts.frames);
  await page.waitForTimeout(500);
  return (await page.evaluate(() => window.counts.frames)) - before;
}

test("fifty figures of two kinds share one module", async ({ page, host }) => {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && downloads.push(request.url()));
  await page.goto(
    (await host({ pages: { "/": hostPage("<glow-overlap></glow-overlap><glow-adder></glow-adder>".repeat(25)) } })).url,
  );
  await ready(page.locator("glow-adder").last());
  await expect(page.locator(".figure")).toHaveCount(50);
  expect(downloads).toHaveLength(1);
  expect(await page.evaluate(() => window.counts.instances)).toBe(1);
});

test("a figure that is paused, off screen or in a hidden tab causes no frames", async ({ page, host }) => {
  await page.goto(
    (await host({ pages: { "/": hostPage('<glow-scene></glow-scene><div style="height:5000px"></div>') } })).url,
  );
  const figure = page.locator("glow-scene");
  await ready(figure);
  const states = [
    (rests) => figure.evaluate((element, paused) => element[paused ? "pause" : "play"](), rests),
    (rests) => page.evaluate((top) => scrollTo(0, top), rests ? 4000 : 0),
    (rests) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, rests),
  ];
  for (const rest of states) {
    await rest(true);
    await expect.poll(() => framesInAWhile(page)).toBe(0);
    const { tick } = await paramsOf(figure);
    await rest(false);
    await expect.poll(async () => (await paramsOf(figure)).tick).not.toBe(tick);
    expect(await framesInAWhile(page)).toBeGreaterThan(0);
  }
});

test("two hundred mounts and removals leave nothing behind", async ({ page, mount }) => {
  await mount("adder");
  const session = await page.context().newCDPSession(page);
  const churn = async (times) => {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        const figure = document.body.appendChild(document.createElement(i % 10 ? "glow-adder" : "glow-scene"));
        await figure.ready;
        figure.remove();
      }
    }, times);
    for (let pass = 0; pass < 3; pass++) {
      await page.waitForTimeout(200);
      await session.send("HeapProfiler.collectGarbage");
    }
    return {
      ...(await session.send("Memory.getDOMCounters")),
      wasm: await page.evaluate(() => window.memory.buffer.byteLength),
    };
  };
  const before = await churn(20);
  const after = await churn(200);
  expect(after.wasm).toBe(before.wasm);
  expect(after.nodes).toBeLessThan(before.nodes * 2);
  expect(after.jsEventListeners).toBeLessThan(before.jsEventListeners * 2);
});
