import { html } from "lit/html.js";
import { button, group } from "../element/controls.js";
import { grouped } from "../element/format.js";
import { instrumentOf, type Table } from "../element/instrument.js";
import { msg, plural, str } from "../element/words.js";
import { compiled, spec } from "../generated/figures/explosion.js";
import styles from "./explosion.css?inline";
import { formatControl, signed, word } from "./shared/hicolor.js";
import {
  type Battle,
  battlefield,
  battleLines,
  battleStyles,
  detonate,
  errorKey,
  meanSummary,
  stackControl,
} from "./shared/hicolor-battle.js";

function errorFigures({ measured: { meanError, lowestError, highestError } }: Battle): unknown {
  const figures: [string, number][] = [
    [msg("Lowest"), lowestError],
    [msg("Mean"), meanError],
    [msg("Highest"), highestError],
  ];
  return html`<div class="figures"><p class="caption">${msg("Single channels")}</p>${figures.map(
    ([label, steps]) => html`<p><span class="caption">${label}</span> <b>${signed(steps)}</b></p>`,
  )}</div>`;
}

const blendTable = ({ traced }: Battle): Table => ({
  caption: msg("The sprites that touched this pixel, in drawing order"),
  columns: [msg("entry"), msg("screen"), "α", msg("address"), msg("remap"), msg("add"), msg("result")],
  rows: traced.sprites.map(({ entry, screen, alphaInt, index, alphaRemap, addColour, result }) => [
    entry,
    word(screen),
    alphaInt,
    ...[index, alphaRemap, addColour, result].map(word),
  ]),
});

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Explosions, blended by table and exactly"),
  basis: "ours",
  credit: msg("The reported blend with our own sprites and landscape."),
  styles: battleStyles + styles,
  plays: true,
  probe: { pane: "picture", x: 146, y: 78 },
  controls: {
    tick: { label: msg("Time"), primary: true },
    stack: { ...stackControl(), primary: true },
    zero: {
      label: msg("Sprite index 0"),
      primary: true,
      choices: { skipped: msg("Skipped"), blended: msg("Blended") },
    },
    blasts: {
      label: msg("Explosions"),
      primary: true,
      custom: (figure) =>
        group(msg(str`Explosions: ${figure.params.blasts.length} of ${spec.params.blasts.maxItems}`), [
          button(msg("Detonate"), () => detonate(figure, figure.probe.x, figure.probe.y)),
          button(msg("Clear"), () => figure.set({ blasts: [] })),
        ]),
    },
    wipe: { label: msg("Wipe"), display: (column: number) => msg(str`column ${column}`) },
    format: formatControl(),
  },
  stage: (figure) => html`<div class="grid">
      ${figure.pane("picture", msg("Click, tap or press Enter to detonate"), battlefield(figure))}
      ${figure.pane("error", msg("Table minus exact, in steps (RGB mean)"))}
      <div class="errors">${errorKey(figure)}${errorFigures(figure)}</div>
    </div>`,
  summary(figure) {
    const { sprites, blended } = figure.measured;
    const extent = plural(sprites, {
      one: msg(str`${grouped(blended)} pixels under ${sprites} sprite.`),
      other: msg(str`${grouped(blended)} pixels under ${sprites} sprites.`),
    });
    return `${extent} ${meanSummary(figure)}`;
  },
  story: battleLines,
  table: blendTable,
}));
