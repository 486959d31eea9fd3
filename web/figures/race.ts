import { html } from "lit/html.js";
import { button } from "../element/controls.js";
import type { FigureOf } from "../element/face.js";
import { grouped, percent } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import type { Frame } from "../engine/frame.js";
import { compiled } from "../generated/figures/race.js";
import styles from "./race.css?inline";
import { blendStory, errorLine, formatControl, signed, word } from "./shared/hicolor.js";

/** In the order that `rehearse` numbers them. */
const METHODS = [
  ["table", "Table"],
  ["multiply", "Three multiplies"],
  ["packed", "Packed multiply"],
  ["simd", "SIMD"],
] as const;

type Shown = FigureOf<typeof compiled>;

interface Race {
  /** The parameters that were timed. */
  course: string;
  running: boolean;
  /** For each method, nanoseconds a pixel in each round. */
  laps: number[][];
}

// The first rounds only give the browser time to optimise the code.
const WARM_UP_ROUNDS = 3;
const ROUNDS = 21;
// Long enough for a clock that counts whole milliseconds, and short enough to fit in a frame.
const SLICE_MS = 8;
const BLENDS_A_CALL = 16;

const courseOf = (params: object): string => JSON.stringify(params);
const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;

function raceOf({ local, params }: Pick<Shown, "local" | "params">): Race | undefined {
  const race = local.race as Race | undefined;
  return race?.course === courseOf(params) ? race : undefined;
}

function nanosecondsPerBlend(frame: Frame, method: number): number {
  const start = performance.now();
  let elapsed = 0;
  let blends = 0;
  for (; elapsed < SLICE_MS; blends += BLENDS_A_CALL) {
    frame.rehearse(method, BLENDS_A_CALL);
    elapsed = performance.now() - start;
  }
  return (elapsed * 1e6) / blends;
}

/** The methods take turns, and the lead passes round, so that a busy spell slows them all alike. */
async function run(figure: Shown): Promise<void> {
  const race: Race = { course: courseOf(figure.params), running: true, laps: METHODS.map(() => []) };
  figure.setLocal({ race });
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const lap: number[] = [];
    for (const turn of METHODS.keys()) {
      await new Promise((resolve) => setTimeout(resolve));
      const now = figure.current();
      if (!now || raceOf(now) !== race) {
        if (figure.local.race === race) figure.setLocal({ race: undefined });
        return;
      }
      const method = (round + WARM_UP_ROUNDS + turn) % METHODS.length;
      lap[method] = now.withFrame((frame) => nanosecondsPerBlend(frame, method)) / figure.measured.table.blended;
    }
    if (round >= 0) race.laps = race.laps.map((laps, method) => [...laps, lap[method]]);
    race.running = round < ROUNDS - 1;
    figure.setLocal({ race });
  }
}

function progress(race?: Race): string {
  if (!race) return "Not timed yet.";
  const rounds = race.laps[0].length;
  if (race.running) return rounds > 0 ? `Round ${rounds} of ${ROUNDS}…` : "Warming up…";
  const times = race.laps.map(median);
  return `Fastest here: ${METHODS[times.indexOf(Math.min(...times))][1]}.`;
}

function results(figure: Shown, race?: Race): unknown {
  const times = METHODS.map((_, method) => median(race?.laps[method] ?? []));
  const rows = METHODS.map(([key, name], method) => {
    const { meanSize, lowestError, highestError } = figure.measured[key];
    const time = times[method];
    return html`<div class="lane" data-method=${key}><b>${name}</b>
      <span class="track"><i .style=${`width:${percent(time && time / Math.max(...times))}`}></i></span>
      <span class="time">${time ? time.toFixed(2) : "–"}<span class="unseen"> nanoseconds a pixel.</span></span>
      <span class="error"><span class="unseen">Error in steps: </span>${meanSize.toFixed(2)} <span class="plain">(${signed(lowestError)} to ${signed(highestError)})</span></span></div>`;
  });
  return html`<div class="lanes"><div class="lane heads" aria-hidden="true"><span>Median ns a pixel; shorter is faster</span><span class="error">Mean size of error (range), in steps</span></div>${rows}</div>`;
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Four ways to blend, timed on this machine"),
  basis: "ours",
  credit: msg("Our code in your browser, which says little about a processor of the 1990s."),
  styles,
  probe: { pane: "table", x: 30, y: 42 },
  controls: {
    frame: { label: msg("Sprite frame"), primary: true },
    format: { ...formatControl(), primary: true },
  },
  stage(figure) {
    const race = raceOf(figure);
    const start = button(race ? "Race again" : "Start the race", () => void run(figure));
    const stop = button("Stop", () => figure.setLocal({ race: undefined }));
    return html`<div class="grid">${METHODS.map(([key, name]) => figure.pane(key, name))}
      <div class="start">${race?.running ? stop : start}<span role="status" aria-busy=${Boolean(race?.running)}>${progress(race)}</span></div>
      ${results(figure, race)}</div>`;
  },
  summary: ({ measured }) =>
    `Each method blends the same ${grouped(measured.table.blended)} pixels. A time is the median of ${ROUNDS} rounds, and includes copying fresh ground under the sprite.`,
  story({ traced, probe }) {
    if (probe.pane === "table") return blendStory(traced);
    const [{ entry, mix, colour }] = traced.sprites;
    return [
      ["entry", `${entry}: mix ${mix}, colour ${colour.join(", ")}`, "texel"],
      ["screen", word(traced.screen)],
      ["result", `${word(traced.result)} = ${traced.levels.join(", ")}`, undefined, traced.rgb],
      ["exact", traced.exact.map((level) => level.toFixed(2)).join(", ")],
      errorLine(traced),
    ];
  },
}));
