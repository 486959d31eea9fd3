import { html } from "lit/html.js";
import type { FigureOf, Line } from "../element/face.js";
import { handle, pixelTrack } from "../element/handle.js";
import { outline } from "../element/pane.js";
import { tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { colourLine, shownAs } from "../figures/shared/glow.js";
import { orderControl, orderSummary } from "../figures/shared/order.js";
import { compiled } from "../generated/figures/palette.js";
import styles from "./palette.css?inline";

type Palette = FigureOf<typeof compiled>;

const COLUMNS = 32;
const LIGHT_GREEN = 110;

const cellOutline = (index: number, columns: number): unknown =>
  outline(index % columns, Math.floor(index / columns), 1, 1);

function story({ traced }: Palette): Line[] {
  if (traced.pane === "mixes") return [[msg("colour"), traced.rgb.join(", "), undefined, traced.rgb]];
  return [[msg("index"), traced.index, "index"], traced.pane === "indices" ? shownAs(traced.rgb) : colourLine(traced)];
}

function paintingByNumbers({ measured: { patch }, traced, panes, pane }: Palette): unknown {
  const chosen = "index" in traced ? traced.index : -1;
  const { width, rgba } = panes.patch;
  const numbers = patch.map(
    (index, i) => html`<span class=${rgba[4 * i + 1] > LIGHT_GREEN ? "on-light" : ""}>${index}</span>`,
  );
  return html`<div class="numbers">${pane("patch", msg("44 of its pixels, each with its index"), {
    term: "index",
    overlay: patch.map((index, i) => (index === chosen ? cellOutline(i, width) : "")),
    extras: html`<div class="printed" aria-hidden="true">${numbers}</div>`,
  })}${pane("entries", msg("The palette: 0 to 255, row by row"), { overlay: cellOutline(chosen, COLUMNS) })}</div>`;
}

function averages({ params: { pair }, measured, pane, set }: Palette): unknown {
  const handles = pair.map(([index], i) =>
    handle({
      label: msg(str`Entry ${index}`),
      x: pixelTrack(index % COLUMNS, COLUMNS),
      y: pixelTrack(Math.floor(index / COLUMNS), 256 / COLUMNS),
      move: (x, y) => set({ pair: pair.with(i, [y * COLUMNS + x]) }),
      fill: "none",
    }),
  );
  const names = [
    msg(str`Entry ${pair[0][0]}`),
    msg(str`Entry ${pair[1][0]}`),
    msg("Their mix"),
    msg(str`Entry ${measured.halfway}`),
  ];
  return html`<div class="numbers">${pane("entries", msg("The palette: drag the rings"), { extras: handles, overlay: cellOutline(measured.halfway, COLUMNS) })}
    <div><div class="names" aria-hidden="true">${names.map((name) => html`<b>${name}</b>`)}</div>${pane("mixes", names.join(", "), { bare: true })}</div></div>`;
}

export const views = viewsOf(compiled, () => ({
  numbers: {
    title: msg("Painting by numbers"),
    basis: "ours",
    height: [400, 315],
    styles,
    probe: { pane: "patch", x: 6, y: 1 },
    stage: paintingByNumbers,
    summary: ({ traced }) =>
      "index" in traced
        ? msg(
            str`Index ${traced.index} stands for red ${traced.colour[0]}, green ${traced.colour[1]}, blue ${traced.colour[2]}.`,
          )
        : "",
    story: () => [],
  },
  label: {
    title: msg("An index is a label"),
    basis: "ours",
    height: [385, 545],
    controls: {
      order: orderControl(),
      tick: { label: msg("Cycle the palette"), display: (tick) => `${tick >> 1}` },
    },
    stage: (figure) =>
      tiles(
        [
          tile(figure, "indices", msg("Indices, as greys"), { term: "index" }),
          tile(figure, "picture", msg("Their colours")),
        ],
        { stacks: true },
      ),
    summary: ({ params }) => orderSummary(params.order),
    story,
  },
  average: {
    title: msg("Indices cannot be averaged"),
    basis: "ours",
    height: [320, 265],
    start: { pair: [[20], [232]] },
    styles,
    stage: averages,
    summary: ({ params: { pair }, measured }) =>
      msg(str`Halfway from ${pair[0][0]} to ${pair[1][0]} is ${measured.halfway}. Its colour owes nothing to theirs.`),
    story,
  },
}));
