import { html } from "lit/html.js";
import { defineFigure } from "../../element/definition.js";
import type { FigureOf, Line, PaneOptions } from "../../element/figure.js";
import { labelSpan } from "../../element/labels.js";
import { compiled } from "../../engine/generated/figures/sizes.js";
import type { Pane } from "../../engine/types.js";
import { percent } from "../../platform/format.js";
import type { Translate } from "../../platform/i18n/locale.js";
import { outline, outlined } from "../parts/overlays.js";
import { tile, tiles } from "../parts/tiles.js";
import styles from "./figure.css?inline";
import releasedLabels from "./released-labels.json";

type Sizes = FigureOf<typeof compiled>;

/** In a pane's pixels: how far a label stands from what it names, and the room that it needs above it. */
const LEADER = 16;
const LABEL_ROOM = 50;

function sizeOf(kibibytes: number): string {
  const unit = Math.floor(Math.log2(kibibytes) / 10);
  return `${kibibytes / 1024 ** unit}\u00a0${["KiB", "MiB", "GiB"][unit]}`;
}

const addresses = (t: Translate): string[] => [
  t("pixel, with alpha inside"),
  t("pixel and alpha"),
  t("pixel and pixel"),
];

const placed = ({ width, height }: Pane, x: number, y: number): string =>
  `left:${percent(x / width)};top:${percent(y / height)}`;

function tableLabels({ t, label, measured, panes: { corner } }: Sizes): PaneOptions {
  const { left, floor, cornerZoom, tables } = measured;
  const [small, middle] = tables.map(({ tiles }) => Math.sqrt(tiles) * cornerZoom);
  const [beside, above] = [left + middle + LEADER, floor - middle - LEADER / 2];
  const spots = [placed(corner, beside, floor), placed(corner, left, above), placed(corner, corner.width - left, left)];
  return {
    overlay: outlined(
      `M${left + 0.85 * small} ${floor - small / 2}H${beside}M${left + LEADER} ${above}v${1.5 * LEADER}`,
    ),
    extras: tables.map(({ kibibytes, addressBits }, i) =>
      labelSpan(label(`table-${addressBits}`, t`${addressBits} bits`), {
        className: `tag ${i === 2 ? "largest" : ""}`,
        style: spots[i],
        before: html`<b>${sizeOf(kibibytes)}</b>`,
      }),
    ),
  };
}

/** Marks the part of the largest table that the other picture shows. */
function cornerMark({ t, label, params, measured: { left, floor, cornerZoom }, panes }: Sizes): PaneOptions {
  const [across, up] = [panes.corner.width - left, floor].map((shown) => (shown * params.zoom) / cornerZoom);
  const above = Math.max(floor - up - LEADER, LABEL_ROOM);
  return {
    overlay: [outline(left, floor - up, across, up), outlined(`M${left + 5} ${floor - up}V${above}`)],
    extras: labelSpan(label("corner-mark", t("This corner")), {
      className: "tag",
      style: placed(panes.areas, left, above),
    }),
  };
}

function stage(figure: Sizes): unknown {
  const { t, measured } = figure;
  const pair = [
    tile(figure, "areas", t`The ${sizeOf(measured.tables[2].kibibytes)} table`, cornerMark(figure)),
    tile(figure, "corner", t("Its corner, magnified"), tableLabels(figure)),
  ];
  return tiles(pair, { stacks: true, lead: 1 });
}

function summary({ t, measured: { tables } }: Sizes): string {
  const [small, middle, large] = tables.map(({ kibibytes }) => sizeOf(kibibytes));
  return t`${small} fits ${tables[1].tiles} times into ${middle}, and ${t.number(tables[2].tiles)} times into ${large}.`;
}

function explain({ t, measured, traced: { table, rgb } }: Sizes): Line[] {
  if (table < 0) return [[t("colour"), t("outside the tables"), undefined, rgb]];
  const { addressBits, kibibytes } = measured.tables[table];
  return [
    [t("address"), addresses(t)[table]],
    [t("entries"), t.number(2 ** addressBits)],
    [t("size"), t`${sizeOf(kibibytes)}, at 2 bytes each`, undefined, rgb],
  ];
}

export default defineFigure(compiled, (t) => ({
  releasedLabels,
  labelIds: ["corner-mark"],
  title: t("Three tables, to scale"),
  credit: t("The smallest table is reported. The other two are for comparison."),
  styles,
  probe: { pane: "corner", x: 30, y: 240 },
  controls: { zoom: { label: t("Zoom"), display: (zoom) => `× ${zoom}` } },
  stage,
  summary,
  explain,
  views: {
    areas: {
      height: [385, 555],
      description: () =>
        t(
          "Three squares stand for three tables, with areas in proportion to their memory. The two smaller ones show only when a corner of the largest is magnified.",
        ),
      controls: { zoom: {} },
      summary: true,
    },
  },
}));
