import { html, nothing } from "lit/html.js";
import { defineFigure } from "../../element/definition.js";
import type { FigureOf } from "../../element/figure.js";
import { compiled } from "../../engine/generated/figures/colormap.js";
import { crosshair } from "../parts/overlays.js";
import { tile, tiles } from "../parts/tiles.js";
import releasedLabels from "./released-labels.json";

type ColourMap = FigureOf<typeof compiled>;

/** Marks the cell of the map that the probed pixel reads. */
const cellRead = ({ traced, measured }: ColourMap): unknown =>
  crosshair(((traced.texel + 0.5) * 256) / measured.palette.length - 0.5, traced.row, 256);

export default defineFigure(compiled, (t) => ({
  releasedLabels,
  labelIds: ["colours-64", "colours-256"],
  title: t("Light by table"),
  credit: t("Doom lights its walls by such a table. The corridor, palette and map are ours."),
  controls: {
    light: { label: t("Reach of the light") },
    colours: { label: t("Palette"), choices: { 16: t("16 colours"), 64: "64", 256: "256" } },
  },
  summary: ({ measured: { rows, palette } }) =>
    t`The map has ${rows} rows of ${palette.length} indices, and each pixel reads one of them.`,
  explain: ({ traced }) => [
    [t("texel"), t`index ${traced.texel}`, "texel", traced.lit],
    [
      t("row"),
      traced.pane === "map" ? traced.row : t`${traced.row}, for a distance of ${traced.distance}`,
      "foreground",
    ],
    [t("target"), traced.wanted.join(", "), undefined, traced.wanted],
    [t("nearest"), t`index ${traced.index}`, "index", traced.rgb],
  ],
  instrument: {
    styles: ".grid{max-width:40em;margin:auto}",
    probe: { pane: "corridor", x: 90, y: 84 },
    stage: (figure) =>
      html`
        <div class="grid">
          ${figure.pane("corridor", t("The corridor"))}
          ${figure.pane("map", t("The colour map: texels across, darkness down"), { overlay: cellRead(figure) })}
        </div>
      `,
  },
  views: {
    corridor: {
      height: [370, 545],
      description: ({ measured: { rows, palette } }) =>
        t`A brick corridor fades into darkness. Beside it is a table of ${rows} rows, each a darker copy of the ${palette.length} colours. The further away a pixel is, the lower the row that it reads.`,
      // The map is drawn taller than it is, so that a row can be pointed at.
      styles: ".map-pane [data-pane]{aspect-ratio:1.6}",
      controls: { light: {}, colours: {} },
      stage(figure) {
        const overlay = figure.pointing && figure.traced.pane === "corridor" ? cellRead(figure) : nothing;
        const map = figure.pane("map", t("The map: texels across, darkness down"), { overlay, term: "index" });
        return tiles([tile(figure, "corridor", t("One lookup for each pixel")), [1.6, map]], { stacks: true });
      },
    },
  },
}));
