import { html } from "lit/html.js";
import { button, group } from "../element/controls.js";
import type { FigureOf } from "../element/face.js";
import { counted, grouped, hex, percent } from "../element/format.js";
import { handle, pinnedAt } from "../element/handle.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import { compiled, type Measured, spec } from "../generated/figures/explosion.js";
import styles from "./explosion.css?inline";
import { blendStory, blendTable, formatControl, signed } from "./shared/hicolor.js";

type Shown = FigureOf<typeof compiled>;

const { blasts: BLASTS, wipe: WIPE } = spec.params;

function detonate(figure: Shown, x: number, y: number): void {
  // While playing, the pictures run a few ticks ahead of the readouts.
  const { blasts, tick } = (figure.current() ?? figure).params;
  figure.set({ blasts: [...blasts, [x, y, tick]].slice(-BLASTS.maxItems) });
}

function wiper(figure: Shown): unknown {
  const { wipe } = figure.params;
  const place = percent(wipe / WIPE.max);
  return html`<div class="sides" aria-hidden="true" .style=${`grid-template-columns:${place} 1fr`}><div><span class="tag">Table</span></div><div><span class="tag">Exact</span></div></div>${handle(
    {
      label: `Wipe, with the table blend left of column ${wipe} and the exact one right of it`,
      x: { value: wipe, min: WIPE.min, max: WIPE.max, edges: [WIPE.min, WIPE.max] },
      y: pinnedAt(0.88),
      move: (to) => figure.set({ wipe: to }),
    },
  )}`;
}

function errorKey({ shades }: Measured): unknown {
  return html`<div class="key" role="img" aria-label="Key: white is 4 or more steps too dark, blue less so, black is right and orange is up to 1 step too bright.">
    <div class="shades">${shades.map((shade) => html`<i .style=${`background:#${hex(shade, 6).slice(2)}`}></i>`)}</div>
    <div class="marks"><span>−4 too dark</span><span>0</span><span>+1</span></div></div>`;
}

function errorFigures({ meanError, lowestError, highestError }: Measured): unknown {
  return html`<div class="figures"><p class="caption">Single channels</p>${Object.entries({
    Lowest: lowestError,
    Mean: meanError,
    Highest: highestError,
  }).map(([label, steps]) => html`<p><span class="caption">${label}</span> <b>${signed(steps)}</b></p>`)}</div>`;
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Explosions, blended by table and exactly"),
  basis: "ours",
  credit: msg("The reported blend with our own sprites and landscape."),
  styles,
  plays: true,
  probe: { pane: "picture", x: 146, y: 78 },
  controls: {
    tick: { label: msg("Time"), primary: true },
    stack: { label: msg("Stack"), primary: true, display: (copies: number) => `${copies} deep` },
    zero: {
      label: msg("Sprite index 0"),
      primary: true,
      choices: { skipped: msg("Skipped"), blended: msg("Blended") },
    },
    blasts: {
      label: msg("Explosions"),
      primary: true,
      custom: (figure) =>
        group(`Explosions: ${figure.params.blasts.length} of ${BLASTS.maxItems}`, [
          button("Detonate", () => detonate(figure, figure.probe.x, figure.probe.y)),
          button("Clear", () => figure.set({ blasts: [] })),
        ]),
    },
    wipe: { label: msg("Wipe"), display: (column: number) => `column ${column}` },
    format: formatControl(),
  },
  stage(figure) {
    const activate = (x: number, y: number): void => detonate(figure, x, y);
    return html`<div class="grid">
      ${figure.pane("picture", "Click, tap or press Enter to detonate", { activate, extras: wiper(figure) })}
      ${figure.pane("error", "Table minus exact, in steps (RGB mean)")}
      <div class="errors">${errorKey(figure.measured)}${errorFigures(figure.measured)}</div>
    </div>`;
  },
  summary: ({ measured: { sprites, blended, meanError } }) =>
    `${grouped(blended)} pixels under ${counted(sprites, "sprite")}. On average the table leaves a channel ${Math.abs(meanError).toFixed(2)} steps too ${meanError > 0 ? "bright" : "dark"}.`,
  story({ traced }) {
    const lines = blendStory(traced);
    if (traced.blend === "exact" && traced.sprites.length > 0) {
      lines.splice(
        1,
        3,
        ["exact", traced.exact.map((level) => level.toFixed(2)).join(", ")],
        ["shown", traced.exact.map(Math.round).join(", "), undefined, traced.rgb],
        ["table", traced.levels.join(", ")],
      );
    }
    return lines;
  },
  table: ({ traced }) => blendTable(traced.sprites),
}));
