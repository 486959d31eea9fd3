// Times the four blends, and shows the times, for the race's instrument and its view.
import { html } from "lit/html.js";
import { button } from "../../element/controls.js";
import type { FigureOf, Line } from "../../element/face.js";
import { percent } from "../../element/format.js";
import { msg, str } from "../../element/words.js";
import type { Frame } from "../../engine/frame.js";
import type { compiled } from "../../generated/figures/race.js";
import { blendStory, entryLine, unrounded, word } from "./hicolor.js";
import styles from "./hicolor-race.css?inline";

export const raceStyles: string = styles;

/** In the order that `rehearse` numbers them. */
export const METHODS = ["table", "multiply", "packed", "simd"] as const;
export const methodNames = (): string[] => [msg("Table"), msg("Three multiplies"), msg("Packed multiply"), "SIMD"];

export type Shown = FigureOf<typeof compiled>;

interface Race {
  /** The parameters that were timed. */
  course: string;
  running: boolean;
  /** For each method, nanoseconds a pixel in each round. */
  laps: number[][];
}

// The first rounds only give the browser time to optimise the code.
const WARM_UP_ROUNDS = 3;
export const ROUNDS = 21;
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
  if (!race) return msg("Not timed yet.");
  const rounds = race.laps[0].length;
  if (race.running) return rounds > 0 ? msg(str`Round ${rounds} of ${ROUNDS}…`) : msg("Warming up…");
  const times = race.laps.map(median);
  return msg(str`Fastest here: ${methodNames()[times.indexOf(Math.min(...times))]}.`);
}

export function starter(figure: Shown): unknown {
  const race = raceOf(figure);
  const start = button(race ? msg("Race again") : msg("Start the race"), () => void run(figure));
  const stop = button(msg("Stop"), () => figure.setLocal({ race: undefined }));
  return html`<div class="start">${race?.running ? stop : start}<span role="status" aria-busy=${Boolean(race?.running)}>${progress(race)}</span></div>`;
}

/** One method's picture, since the four look alike, beside a bar for each. */
export function course(figure: Shown, pane: string, label: string): unknown {
  const race = raceOf(figure);
  const times = METHODS.map((_, method) => median(race?.laps[method] ?? []));
  const errors = METHODS.map((key) => figure.measured[key].meanSize);
  const bar = (kind: string, values: number[], method: number, shown: string): unknown =>
    html`<div class=${kind}><span class="track"><i .style=${`width:${percent(values[method] && values[method] / Math.max(...values))}`}></i></span><span>${shown}</span></div>`;
  const lanes = METHODS.map((key, method) => {
    const time = bar("time", times, method, times[method] ? msg(str`${times[method].toFixed(2)} ns`) : "?");
    const error = bar("error", errors, method, errors[method].toFixed(2));
    return html`<div class="lane" data-method=${key}><b>${methodNames()[method]}</b>${time}<span class="unseen">${msg("Error in steps:")}</span>${error}</div>`;
  });
  const heads = html`<div class="lane heads" aria-hidden="true"><span>${msg("Time for a pixel")}</span><span>${msg("Error in steps")}</span></div>`;
  return html`<div class="course ${race?.running ? "running" : ""}">${figure.pane(pane, label)}<div class="lanes">${heads}${lanes}</div></div>`;
}

export function raceLines({ traced }: Shown): Line[] {
  if (traced.pane === "table") return blendStory(traced, traced.rgb);
  return [
    entryLine(traced.sprites[0]),
    [msg("screen"), word(traced.screen)],
    [msg("exact"), unrounded(traced.exact)],
    [msg("result"), `${word(traced.result)} = ${traced.levels.join(", ")}`, undefined, traced.rgb],
  ];
}
