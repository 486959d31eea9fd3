import { html, svg } from "lit/html.js";
import { segments } from "../element/controls.js";
import type { PaneOptions } from "../element/face.js";
import { percent, range } from "../element/format.js";
import { outlined } from "../element/pane.js";
import { type Tile, tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { type Effects, entryLines } from "../figures/shared/hicolor-entries.js";
import { compiled, spec } from "../generated/figures/effects.js";
import styles from "./effects.css?inline";

const FIRE = { colours: spec.params.colours.default, mixes: spec.params.mixes.default };
// biome-ignore format: a stop is easier to read on one line with its neighbours
const PLASMA = { ...FIRE, colours: [[0, 40, 120, 255], [31, 200, 240, 255], [32, 130, 140, 170], [111, 14, 18, 44], [150, 20, 50, 190], [205, 40, 190, 255], [255, 255, 255, 255]] };
// biome-ignore format: as above
const GHOST = { colours: [[0, 200, 255, 230], [111, 150, 200, 200], [255, 255, 255, 255]], mixes: [[0, 255], [32, 250], [111, 190], [160, 120], [255, 40]] };

/** Two pictures over the 256 entries, in which the entry of the pointed pixel is marked. */
function overEntries(figure: Effects, pair: Tile[], label: string, extras?: unknown): unknown {
  const { pane, pointing, traced } = figure;
  const overlay = pointing && "entry" in traced && outlined(`M${traced.entry + 0.5} 0v16`);
  return html`<div class="over"><div>${tiles(pair)}</div>${pane("samples", label, { overlay, extras, term: "texel" })}</div>`;
}

/** Rules between the bands that the sorting has made so far, and the alphas of the first and last. */
function bands({ params: { unweave } }: Effects): PaneOptions {
  const [count, alphas] = [2 ** unweave, 16 >> unweave];
  const rules = range(count - 1).map((band) => `M0 ${16 * alphas * (band + 1)}h256`);
  const label = (first: number): string =>
    alphas === 1 ? msg(str`alpha ${first}`) : msg(str`alpha ${first} to ${first + alphas - 1}`);
  return {
    overlay: svg`<path class="mark band" d=${rules.join("")}/>`,
    extras: html`<span class="tag first">${label(0)}</span><span class="tag last">${label(16 - alphas)}</span>`,
  };
}

function looks({ params, set }: Effects): unknown {
  const offers = [
    [msg("Fire"), FIRE],
    [msg("Plasma"), PLASMA],
    [msg("Ghost"), GHOST],
  ] as const;
  return segments(
    msg("Entries"),
    offers.map(([name, look]) => [
      name,
      `${[look.colours, look.mixes]}` === `${[params.colours, params.mixes]}`,
      () => set(look),
    ]),
  );
}

export const views = viewsOf(compiled, () => ({
  labels: {
    title: msg("The sprite holds labels"),
    basis: "ours",
    height: [400, 325],
    styles,
    controls: { tick: { label: msg("Time") } },
    stage(figure) {
      const ranges = { 0: msg("light"), 32: msg("smoke"), 112: msg("fire") };
      return overEntries(
        figure,
        [tile(figure, "sprite", msg("The sprite’s bytes"), { term: "texel" }), tile(figure, "picture", msg("Blended"))],
        msg("Entries 0 to 255, over a chequerboard"),
        Object.entries(ranges).map(
          ([first, name]) => html`<span class="range" .style=${`left:${percent(Number(first) / 256)}`}>${name}</span>`,
        ),
      );
    },
    story: entryLines,
  },
  looks: {
    title: msg("New entries, new effect"),
    basis: "ours",
    height: [380, 345],
    start: PLASMA,
    styles,
    controls: { colours: { label: msg("Entries"), custom: looks }, tick: { label: msg("Time") } },
    stage: (figure) =>
      overEntries(
        figure,
        [tile(figure, "fire", msg("As before")), tile(figure, "picture", msg("With other entries"))],
        msg("The other entries"),
      ),
    story: entryLines,
  },
  cloth: {
    title: msg("The big table"),
    basis: "ours",
    height: [390, 250],
    styles,
    controls: {
      unweave: { label: msg("Bits of alpha moved to the front"), display: (bits) => msg(str`${bits} of 4`) },
    },
    stage: (figure) =>
      tiles([
        tile(figure, "remap", msg("In order of address"), { term: "index" }),
        tile(figure, "unwoven", msg("Sorted by alpha"), { term: "alpha", ...bands(figure) }),
      ]),
    story: entryLines,
  },
}));
