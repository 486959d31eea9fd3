import { html, svg } from "lit/html.js";
import { button, choiceButtons, slider } from "../element/controls.js";
import { counted, grouped } from "../element/format.js";
import type { View } from "../element/view.js";
import type { HighByte } from "../engine/types.js";
import styles from "./lookup.css?inline";
import { glowControls, type SelectionTrace, selectionLines } from "./shared/glow.js";

interface Measured {
  cellsUsed: number;
  cellPixels: number;
  /** Only while the reader's blend table takes the place of the glow's. */
  highByte?: HighByte;
}

const BYTE = { min: 0, max: 255 };
const TABLES = {
  both: { name: "a and b", effect: "Row a and column b choose a cell, which holds the index", loss: "" },
  foreground: { name: "Only a", effect: "Every column is the same, so b is ignored", loss: " and the star is gone" },
  secondary: { name: "Only b", effect: "Every row is the same, so a is ignored", loss: " and the glow is gone" },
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

const outlined = (path: string): unknown => svg`<path class="halo" d=${path}/><path class="mark" d=${path}/>`;
/** Four arms that stop short of the pixel, so as not to hide it. */
const crosshair = (x: number, y: number, reach: number): unknown =>
  outlined(
    `M${x - 3} ${y + 0.5}h${-reach}M${x + 4} ${y + 0.5}h${reach}M${x + 0.5} ${y - 3}v${-reach}M${x + 0.5} ${y + 4}v${reach}`,
  );

export const view: View<"lookup", Measured, SelectionTrace & { pixels: number }> = {
  title: "Two buffers, one table",
  basis: ["ours", "The look-up is reported. What the glow's table holds is ours."],
  styles,
  probe: { pane: "picture", x: 178, y: 146 },
  controls: {
    table: {
      label: "The table heeds",
      primary: true,
      custom: (figure) =>
        choiceButtons(figure, "table", "The table heeds", (table: keyof typeof TABLES) => TABLES[table].name),
    },
    background: { ...glowControls.background, primary: true },
    used: { label: "Hide unread cells", primary: true },
    palette: glowControls.palette,
    cell: {
      label: "Cell",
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
        overlay: probe.pane !== "table" && probe.pane !== name && crosshair(probe.x, probe.y, 10),
      });
    return html`<div class="grid">${screen("foreground", `${high.name}, a`)}${screen("secondary", `${low.name}, b`)}${figure.pane(
      "table",
      "The table: row a, column b",
      {
        overlay: crosshair(b, a, 256),
        extras: measured.highByte
          ? undefined
          : html`<span class="repeats"><span class="tag">Rows 64 to 255 repeat row 63.<br>No pixel reads them.</span></span>`,
      },
    )}${screen("picture", "The result")}</div>`;
  },
  summary({ params: { cell, table }, measured }) {
    const effect = `${TABLES[table].effect}${measured.highByte ? "" : TABLES[table].loss}.`;
    if (cell.length === 0) return `${effect} This frame reads ${grouped(measured.cellsUsed)} of 65,536 cells.`;
    const readers =
      measured.cellPixels === 0
        ? "no pixel of this frame"
        : `${counted(measured.cellPixels, "pixel")}, marked in green`;
    return `The cell in row ${cell[0][0]}, column ${cell[0][1]} is read by ${readers}.`;
  },
  story({ probe, traced, measured }) {
    const [from, across] =
      probe.pane === "table" ? ["the row", "the column"] : operands(measured).map(({ origin }) => origin);
    return {
      lines: [
        ["a", `${traced.a}, ${from}`, "foreground"],
        ["b", `${traced.b}, ${across}`, "secondary"],
        ...selectionLines(traced).slice(1),
      ],
    };
  },
  follow: ({ probe }) => ({ cell: probe.pane === "table" ? [[probe.y, probe.x]] : [] }),
};
