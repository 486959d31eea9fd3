import { html, nothing } from "lit/html.js";
import type { FigureOf, Line, PaneOptions } from "../element/face.js";
import { handle, pixelTrack } from "../element/handle.js";
import { crosshair } from "../element/pane.js";
import { type Tile, tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { colourLine, endingAt, glowControls, MAX_INTENSITY, pixelCount } from "../figures/shared/glow.js";
import { compiled } from "../generated/figures/lookup.js";
import styles from "./lookup.css?inline";

type Lookup = FigureOf<typeof compiled>;

const EXAMPLE = [20, 100];
const cellOf = ({ cell }: Lookup["params"]): readonly number[] => cell[0] ?? EXAMPLE;

const story = ({ traced }: Lookup): Line[] =>
  endingAt(traced.rgb, [
    [msg("cell"), `a = ${traced.a}, b = ${traced.b}`],
    [msg("index"), `lookup[${traced.address}] = ${traced.index}`, "index"],
    colourLine(traced),
  ]);

/** Drawn taller than it is, so that a row can be pointed at. */
const table = ({ pane }: Lookup, options?: PaneOptions): Tile => [
  1.6,
  pane("rows", msg("The table: a down, b across"), { term: "index", ...options }),
];

function address(figure: Lookup): unknown {
  const [a, b] = cellOf(figure.params);
  const byte = (value: number, term: string, name: string): unknown =>
    html`<div class=${term}><b>${name} = ${value}</b><code>${value.toString(2).padStart(8, "0")}</code></div>`;
  const cell = handle({
    label: msg(str`The cell in row ${a}, column ${b}`),
    x: pixelTrack(b, 256),
    y: pixelTrack(Math.min(a, MAX_INTENSITY), MAX_INTENSITY + 1),
    move: (x, y) => figure.set({ cell: [[y, x]] }),
    fill: "none",
  });
  const axis = html`<b class="down foreground" aria-hidden="true">${msg("row a, 0 to 63")}</b>`;
  return html`<div class="address"><div class="bytes">${byte(a, "foreground", "a")}${byte(b, "secondary", "b")}</div>${figure.pane(
    "rows",
    msg("column b, 0 to 255"),
    {
      term: "secondary",
      overlay: crosshair(b, a, 256),
      extras: [axis, cell],
    },
  )}</div>`;
}

export const views = viewsOf(compiled, () => ({
  address: {
    title: msg("Two bytes are an address"),
    basis: "ours",
    height: [320, 290],
    start: { cell: [EXAMPLE] },
    styles,
    probe(params) {
      const [y, x] = cellOf(params);
      return { pane: "rows", x, y };
    },
    stage: address,
    summary({ params }) {
      const [a, b] = cellOf(params);
      return msg(str`The address is ${a} × 256 + ${b} = ${a * 256 + b}.`);
    },
    story,
    follow: ({ traced: { a, b } }) => ({ cell: [[a, b]] }),
  },
  cells: {
    title: msg("Every pixel reads one cell"),
    basis: "ours",
    height: [330, 545],
    styles,
    probe: { pane: "picture", x: 255, y: 123 },
    stage(figure) {
      const { params, probe, traced } = figure;
      const [a, b] = params.cell[0] ?? [traced.a, traced.b];
      const overlay = probe.pane === "picture" && params.cell.length === 0 ? crosshair(probe.x, probe.y, 12) : nothing;
      return tiles(
        [tile(figure, "picture", msg("The picture"), { overlay }), table(figure, { overlay: crosshair(b, a, 256) })],
        { stacks: true },
      );
    },
    summary({ params: { cell }, measured, traced }) {
      if (cell.length === 0)
        return msg(
          str`This pixel has a = ${traced.a} and b = ${traced.b}, so it reads row ${traced.a}, column ${traced.b}.`,
        );
      return msg(
        str`Row ${cell[0][0]}, column ${cell[0][1]} is read by ${pixelCount(measured.cellPixels)}, marked in green.`,
      );
    },
    story,
    follow: ({ probe }) => ({ cell: probe.pane === "rows" ? [[probe.y, probe.x]] : [] }),
    unchosen: { cell: [] },
  },
  look: {
    title: msg("The table is the look"),
    basis: "ours",
    height: [345, 545],
    start: { palette: "ice" },
    styles,
    controls: {
      table: {
        label: msg("The table heeds"),
        choices: { both: msg("a and b"), foreground: msg("Only a"), secondary: msg("Only b") },
      },
      palette: glowControls().palette,
    },
    stage: (figure) =>
      tiles([table(figure), tile(figure, "picture", msg("The same two buffers, through it"))], {
        stacks: true,
        lead: 1,
      }),
    story,
  },
}));
