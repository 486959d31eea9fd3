// Runs in the browser. Each benchmark gives a title and median milliseconds, with the engine's time first.
import { loadCore } from "../../web/engine/core.ts";
import { loadEngine } from "../../web/engine/index.ts";
import { accumulate } from "../../web/engine/kernels.ts";
import { seeded } from "../engine/support/random.js";
import { accumulateInJavaScript, canvasAccumulator, presentInJavaScript } from "./rivals.js";
import { race } from "./timing.js";

const SCREEN_PIXELS = 320 * 200;
const FRAME_MS = 1000 / 60;

// A disc of radius 16 and peak 2, rounded up so that it reaches the texture's edges.
const disc = Uint8Array.from({ length: 1024 }, (_, i) =>
  Math.max(0, Math.ceil(2 - Math.hypot((i % 32) - 15.5, (i >> 5) - 15.5) / 8)),
);

function assertSame(one, other) {
  if (one.length !== other.length || one.some((byte, i) => byte !== other[i]))
    throw new Error("The contenders disagree");
}

async function stamping({ engine, core, addAndClamp }, count, width, height) {
  const random = seeded(1);
  const squares = Array.from({ length: count }, () => {
    const size = random.between(8, 48);
    return [random.between(0, width - size), random.between(0, height - size), size];
  });
  const adds = squares.reduce((sum, [, , size]) => sum + size * size, 0);
  const input = { width, height, texture: disc, stamps: Int32Array.from(squares.flat()) };
  const exact = {
    "engine.accumulate": () => engine.accumulate(input),
    "Plain JavaScript": () => accumulateInJavaScript(input),
    "WASM scalar reference": () => accumulate(core, input, "accumulateReference"),
  };
  for (const work of Object.values(exact)) assertSame(work(), engine.accumulate(input));
  return {
    title: `${count.toLocaleString("en")} stamps on ${width} x ${height} (${(adds / 1e6).toFixed(1)} million adds)`,
    times: await race({
      ...exact,
      "Canvas 2D, lighter": canvasAccumulator(input),
      "Bare SIMD add and min (the limit)": () => addAndClamp(adds, 1),
    }),
  };
}

async function presentation({ engine }, pixels) {
  const random = seeded(2);
  const input = {
    foreground: random.array(Uint8Array, pixels, 63),
    secondary: random.array(Uint8Array, pixels, 255),
    lookup: random.array(Uint8Array, 65536, 255),
    palette: random.array(Uint8Array, 768, 255),
  };
  assertSame(engine.present(input).rgba, presentInJavaScript(input).rgba);
  return {
    title: `Presentation of ${pixels.toLocaleString("en")} pixels`,
    times: await race({
      "engine.present": () => engine.present(input),
      "Plain JavaScript": () => presentInJavaScript(input),
    }),
  };
}

async function hicolor({ engine, core }) {
  const random = seeded(3);
  const effects = random.array(Uint8Array, 1024, 255);
  const blendOf = (pixels) => {
    const [screen, sprite] = [random.array(Uint16Array, pixels, 0xffff), random.array(Uint8Array, pixels, 255)];
    return () => engine.blendHicolor({ format: "565", screen, sprite, effects });
  };
  return {
    title: "Hicolor",
    budget: FRAME_MS,
    times: await race({
      "Blend 64,000 pixels": blendOf(SCREEN_PIXELS),
      "Blend 640,000 pixels": blendOf(10 * SCREEN_PIXELS),
      "Build both tables, 565": () => core.call([effects], (module) => module.buildHicolorTables(0)),
      "Build both tables, 555": () => core.call([effects], (module) => module.buildHicolorTables(1)),
    }),
  };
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

globalThis.runBenchmarks = async (limitBytes) => {
  const { instance } = await WebAssembly.instantiate(Uint8Array.from(limitBytes));
  const tools = { engine: await loadEngine(), core: await loadCore(), addAndClamp: instance.exports.addAndClamp };
  return [
    await stamping(tools, 4096, 320, 200),
    await stamping(tools, 40960, 1000, 640),
    await presentation(tools, SCREEN_PIXELS),
    await presentation(tools, 10 * SCREEN_PIXELS),
    await hicolor(tools),
    await wholeFrames(tools),
  ];
};
