// Runs in the browser. Each benchmark gives a title and median milliseconds, with our time first.
import { createGlow, createScreen } from "../../web/engine/draw/index.ts";
import { newInstance } from "../../web/engine/draw/instance.ts";
import { loadEngine } from "../../web/engine/index.ts";
import { loadRules } from "../../web/engine/rules/index.ts";
import { blendInput, presentInput, SCREEN_PIXELS, STAMPS, stampInput } from "./inputs.js";
import { accumulateInJavaScript, canvasAccumulator, presentInJavaScript } from "./rivals.js";
import { ruleBenchmarks } from "./rules.js";
import { race } from "./timing.js";

const FRAME_MS = 1000 / 60;

function assertSame(one, other) {
  if (one.length !== other.length || one.some((byte, i) => byte !== other[i]))
    throw new Error("The contenders disagree");
}

const SIZE = { width: 320, height: 200 };

async function stamping({ engine, addAndClamp }) {
  const input = stampInput(STAMPS);
  const { texture, stamps } = input;
  const adds = stamps.reduce((sum, size, i) => (i % 3 === 2 ? sum + size * size : sum), 0);
  const glow = await createGlow({ ...SIZE, texture });
  const exact = {
    "glow.fade to nothing, and glow.stamp"() {
      glow.fade(63);
      glow.stamp(stamps);
      return glow.intensities;
    },
    "engine.accumulate": () => engine.accumulate(input),
    "Plain JavaScript": () => accumulateInJavaScript(input),
  };
  for (const work of Object.values(exact)) assertSame(work(), accumulateInJavaScript(input));
  const { module, inbox } = await newInstance(SCREEN_PIXELS, stamps.byteLength);
  inbox.set(texture);
  module.makeGlow(SIZE.width, SIZE.height, 0, true, false);
  inbox.set(new Uint8Array(stamps.buffer));
  return {
    title: `${STAMPS.toLocaleString("en")} stamps on 320 x 200 (${(adds / 1e6).toFixed(1)} million adds)`,
    times: await race({
      ...exact,
      "Canvas 2D, lighter": canvasAccumulator(input),
      "The kernel alone": () => module.stamp(STAMPS),
      "Bare SIMD add and min (the limit)": () => addAndClamp(adds, 1),
    }),
  };
}

/** The rivals read noise through a table of noise, and the glow reads the same noise through its own table. */
async function presentation({ engine }) {
  const input = presentInput(SCREEN_PIXELS);
  assertSame(engine.present(input).rgba, presentInJavaScript(input).rgba);
  const background = new Uint8ClampedArray(4 * SCREEN_PIXELS).map(
    (_, i) => input.lookup[(i % 4) + 4 * input.secondary[i >> 2]],
  );
  const glow = await createGlow({ ...SIZE, background });
  glow.intensities.set(input.foreground);
  const kept = { indices: new Uint8Array(SCREEN_PIXELS), pixels: new Uint32Array(SCREEN_PIXELS) };
  return {
    title: "Presentation of 64,000 pixels",
    times: await race({
      "glow.present": () => glow.present(),
      "engine.present": () => engine.present(input),
      "Plain JavaScript": () => presentInJavaScript(input),
      "Plain JavaScript that keeps its arrays": () => presentInJavaScript(input, kept),
    }),
  };
}

async function hicolor({ engine }) {
  const input = blendInput(SCREEN_PIXELS);
  const screen = await createScreen({ ...SIZE, effects: input.effects });
  const sprite = { ...SIZE, pixels: input.sprite };
  screen.pixels.set(input.screen);
  screen.blit(sprite, 0, 0);
  assertSame(
    screen.pixels,
    engine.blendHicolor(input).map((pixel, i) => (input.sprite[i] ? pixel : input.screen[i])),
  );
  const rgba = screen.present().slice();
  return {
    title: "Hicolor",
    times: await race({
      "screen.blit, 64,000 pixels": () => screen.blit(sprite, 0, 0),
      "engine.blendHicolor": () => engine.blendHicolor(input),
      "screen.load": () => screen.load(rgba),
      "screen.present": () => screen.present(),
    }),
  };
}

async function scaling({ engine }) {
  const tenfold = (make) => [make(SCREEN_PIXELS), make(10 * SCREEN_PIXELS)];
  const pairs = {
    "accumulate: stamps": [engine.accumulate, [stampInput(STAMPS), stampInput(10 * STAMPS)]],
    "accumulate: pixels": [engine.accumulate, [stampInput(STAMPS), stampInput(STAMPS, 1000, 640)]],
    "accumulate: both": [engine.accumulate, [stampInput(STAMPS), stampInput(10 * STAMPS, 1000, 640)]],
    "present: pixels": [engine.present, tenfold(presentInput)],
    "blendHicolor: pixels": [engine.blendHicolor, tenfold(blendInput)],
    "A bare copy of present's results": [(bytes) => bytes.slice(), tenfold((pixels) => new Uint8Array(5 * pixels))],
  };
  const growth = {};
  for (const [name, [work, [small, large]]] of Object.entries(pairs))
    growth[name] = await race({ small: () => work(small), large: () => work(large) });
  return { title: "Ten times the work", growth };
}

async function wholeFrames({ engine }) {
  const animated = Object.entries(engine.figures).filter(([, { loop }]) => loop);
  const playing = animated.map(([name, { loop }]) => {
    let tick = 0;
    return [`${name}, playing`, () => engine.render(name, { tick: tick++ % loop })];
  });
  // More values than the cache holds, so each one fits a palette and builds its table.
  let shine = 0;
  const recolouring = () => engine.render("scene", { shine: shine++ % 50 });
  return {
    title: "engine.render",
    budget: FRAME_MS,
    times: await race({ ...Object.fromEntries(playing), "scene, with a new palette and table": recolouring }),
  };
}

/** `scene` takes 2,000 stamps at most, so its time at 4,096 is extended from there. */
async function sketching({ engine }) {
  const rules = {
    "rule-motion": "sin(4 * d + 2 * t) * sin(x - t) / 900",
    "rule-size": "256 + sin(3 * s - t) / 4",
    "rule-brightness": "256 + sin(2 * s + t) / 3",
  };
  const sketch = { text: "Glowing in the dark", size: 46, spacing: 1, brightness: 4, ...rules };
  const { points } = engine.measure("sketch", sketch);
  if (points !== STAMPS) throw new Error(`The sketch has ${points} points`);
  let tick = 0;
  const playing = (name, params) => () => engine.render(name, { ...params, tick: tick++ % 240 });
  const times = await race({
    "sketch, 4,096 stamps and three rules": playing("sketch", sketch),
    "scene, 2,000 stamps": playing("scene", { stamps: 2000 }),
    "scene, 1,000 stamps": playing("scene", { stamps: 1000 }),
  });
  const [, most, half] = Object.values(times);
  return { title: "A sketch", times: { ...times, "scene, extended to 4,096": most + (most - half) * 2.096 } };
}

globalThis.runBenchmarks = async (limitBytes) => {
  const { instance } = await WebAssembly.instantiate(Uint8Array.from(limitBytes));
  const tools = { engine: await loadEngine(), addAndClamp: instance.exports.addAndClamp };
  const results = [];
  const typed = ruleBenchmarks(await loadRules(), assertSame);
  for (const benchmark of [presentation, hicolor, stamping, ...typed, wholeFrames, sketching, scaling])
    results.push(await benchmark(tools));
  return results;
};
