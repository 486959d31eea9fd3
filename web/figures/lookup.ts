import { html } from "lit/html.js";
import { button, slider, standardControl } from "../element/controls.js";
import type { Line } from "../element/face.js";
import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { crosshair } from "../element/pane.js";
import { msg, str } from "../element/words.js";
import { compiled, type Measured } from "../generated/figures/lookup.js";
import styles from "./lookup.css?inline";
import { endingAt, glowControls, MAX_INTENSITY, pixelCount, selectionLines } from "./shared/glow.js";

const tableControl = () => ({
  label: msg("The table heeds"),
  choices: { both: msg("a and b"), foreground: msg("Only a"), secondary: msg("Only b") },
});

const isTable = (pane: string): boolean => pane === "table" || pane === "rows";

const BYTE = { min: 0, max: 255 };

function effectOf(table: string, isGlow: boolean): string {
  if (table === "both") return msg("Row a and column b choose a cell, which holds the index.");
  if (table === "foreground")
    return isGlow
      ? msg("Every column is the same, so b is ignored and the star is gone.")
      : msg("Every column is the same, so b is ignored.");
  return isGlow
    ? msg("Every row is the same, so a is ignored and the glow is gone.")
    : msg("Every row is the same, so a is ignored.");
}

/** What a and b are. */
function operands({ highByte }: Measured): { name: string; origin: string }[] {
  const source = { name: msg("Source"), origin: msg("the source's index") };
  const destination = { name: msg("Destination"), origin: msg("the destination's index") };
  if (highByte) return highByte === "source" ? [source, destination] : [destination, source];
  return [
    { name: msg("Foreground"), origin: msg("from the stamps") },
    { name: msg("Secondary"), origin: msg("from the background") },
  ];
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
        return html`<div class="row wide">${slider(msg("Row, a"), a, BYTE, (to) => set({ cell: [[to, b]] }))}${slider(
          msg("Column, b"),
          b,
          BYTE,
          (to) => set({ cell: [[a, to]] }),
        )}${button(msg("Light up its pixels"), () => set({ cell: lit ? [] : [[a, b]] }), lit)}</div>`;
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
      msg("The table: row a, column b"),
      {
        overlay: crosshair(b, a, 256),
      },
    )}${screen("picture", msg("The result"))}</div>`;
  },
  summary({ params: { cell, table }, measured }) {
    if (cell.length === 0)
      return [
        effectOf(table, !measured.highByte),
        msg(str`This frame reads ${grouped(measured.cellsUsed)} of 65,536 cells.`),
      ].join(" ");
    const [[row, column]] = cell;
    return measured.cellPixels === 0
      ? msg(str`The cell in row ${row}, column ${column} is read by no pixel of this frame.`)
      : msg(
          str`The cell in row ${row}, column ${column} is read by ${pixelCount(measured.cellPixels)}, marked in green.`,
        );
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
