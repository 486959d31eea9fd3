import { html } from "lit/html.js";
import { button, slider, standardControl } from "../element/controls.js";
import type { Line } from "../element/face.js";
import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { crosshair } from "../element/pane.js";
import { msg } from "../element/words.js";
import { compiled, type Measured } from "../generated/figures/lookup.js";
import styles from "./lookup.css?inline";
import { endingAt, glowControls, MAX_INTENSITY, pixelCount, selectionLines } from "./shared/glow.js";

const tableControl = () => ({
  label: msg("The table heeds"),
  choices: { both: msg("a and b"), foreground: msg("Only a"), secondary: msg("Only b") },
});

const isTable = (pane: string): boolean => pane === "table" || pane === "rows";

const BYTE = { min: 0, max: 255 };
const TABLES = {
  both: { effect: "Row a and column b choose a cell, which holds the index", loss: "" },
  foreground: { effect: "Every column is the same, so b is ignored", loss: " and the star is gone" },
  secondary: { effect: "Every row is the same, so a is ignored", loss: " and the glow is gone" },
};

const FOREGROUND = { name: "Foreground", origin: "from the stamps" };
const SECONDARY = { name: "Secondary", origin: "from the background" };
const SOURCE = { name: "Source", origin: "the source's index" };
const DESTINATION = { name: "Destination", origin: "the destination's index" };

/** What a and b are. */
function operands({ highByte }: Measured): (typeof SOURCE)[] {
  if (!highByte) return [FOREGROUND, SECONDARY];
  return highByte === "source" ? [SOURCE, DESTINATION] : [DESTINATION, SOURCE];
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Two buffers, one table"),
  basis: "ours",
  credit: msg("The look-up is reported. What the glow's table holds is ours."),
  styles,
  probe: { pane: "picture", x: 178, y: 146 },
  controls: {
    table: {
      ...tableControl(),
      primary: true,
      custom: (figure) => standardControl(figure, "table", tableControl(), true),
    },
    background: { ...glowControls().background, primary: true },
    used: { label: msg("Hide unread cells"), primary: true },
    palette: glowControls().palette,
    cell: {
      label: msg("Cell"),
      custom({ params, traced, set }) {
        const [a, b] = params.cell[0] ?? [traced.a, traced.b];
        const lit = params.cell.length > 0;
        return html`<div class="row wide">${slider("Row, a", a, BYTE, (to) => set({ cell: [[to, b]] }))}${slider(
          "Column, b",
          b,
          BYTE,
          (to) => set({ cell: [[a, to]] }),
        )}${button("Light up its pixels", () => set({ cell: lit ? [] : [[a, b]] }), lit)}</div>`;
      },
    },
  },
  stage(figure) {
    const { params, probe, traced, measured } = figure;
    const [high, low] = operands(measured);
    const [a, b] = params.cell[0] ?? [traced.a, traced.b];
    const screen = (name: string, label: string): unknown =>
      figure.pane(name, label, {
        overlay: !isTable(probe.pane) && probe.pane !== name && crosshair(probe.x, probe.y, 10),
      });
    return html`<div class="grid">${screen("foreground", `${high.name}, a`)}${screen("secondary", `${low.name}, b`)}${figure.pane(
      // No stamp reaches the rows past 63, but a reader's own table uses them all.
      measured.highByte || a > MAX_INTENSITY ? "table" : "rows",
      "The table: row a, column b",
      {
        overlay: crosshair(b, a, 256),
      },
    )}${screen("picture", "The result")}</div>`;
  },
  summary({ params: { cell, table }, measured }) {
    const effect = `${TABLES[table].effect}${measured.highByte ? "" : TABLES[table].loss}.`;
    if (cell.length === 0) return `${effect} This frame reads ${grouped(measured.cellsUsed)} of 65,536 cells.`;
    const readers =
      measured.cellPixels === 0 ? "no pixel of this frame" : `${pixelCount(measured.cellPixels)}, marked in green`;
    return `The cell in row ${cell[0][0]}, column ${cell[0][1]} is read by ${readers}.`;
  },
  story({ traced, measured }) {
    const [from, across] = isTable(traced.pane)
      ? [msg("the row"), msg("the column")]
      : operands(measured).map(({ origin }) => origin);
    const a: Line = ["a", `${traced.a}, ${from}`, "foreground"];
    const b: Line = ["b", `${traced.b}, ${across}`, "secondary"];
    const own = { foreground: [a], secondary: [b] }[traced.pane as string];
    return endingAt(traced.rgb, own ?? [a, b, ...selectionLines(traced).slice(1)]);
  },
  follow: ({ probe }) => ({ cell: isTable(probe.pane) ? [[probe.y, probe.x]] : [] }),
  unchosen: { cell: [] },
}));
