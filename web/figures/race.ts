import { html } from "lit/html.js";
import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/race.js";
import { formatControl, signed } from "./shared/hicolor.js";
import { course, METHODS, methodNames, ROUNDS, raceLines, raceStyles, starter } from "./shared/hicolor-race.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Four ways to blend, timed on this machine"),
  basis: "ours",
  credit: msg("Our code in your browser, which says little about a processor of the 1990s."),
  styles: `${raceStyles}table{table-layout:auto}`,
  probe: { pane: "table", x: 30, y: 42 },
  controls: {
    frame: { label: msg("Sprite frame"), primary: true },
    format: { ...formatControl(), primary: true },
  },
  stage(figure) {
    const { pane } = figure.traced;
    return html`<div class="grid">${course(figure, pane, methodNames()[METHODS.indexOf(pane)])}${starter(figure)}</div>`;
  },
  summary: ({ measured }) =>
    msg(
      str`Each method blends the same ${grouped(measured.table.blended)} pixels. A time is the median of ${ROUNDS} rounds, and includes copying fresh ground under the sprite.`,
    ),
  story: raceLines,
  table: ({ traced, measured }) => ({
    caption: msg("Each method’s result at this pixel, and its range of error over all pixels"),
    columns: [msg("method"), msg("here"), msg("lowest"), msg("highest")],
    rows: METHODS.map((key, i) => [
      methodNames()[i],
      traced[key].levels.join(" "),
      signed(measured[key].lowestError),
      signed(measured[key].highestError),
    ]),
  }),
}));
