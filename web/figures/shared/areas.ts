// The three tables of the sizes figure, labelled, for its instrument and its view.
import { html } from "lit/html.js";
import type { FigureOf, Line, PaneOptions } from "../../element/face.js";
import { grouped, percent } from "../../element/format.js";
import { outlined } from "../../element/pane.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/sizes.js";

type Sizes = FigureOf<typeof compiled>;

export const areaStyles =
  ".tag{translate:0 -100%;padding:.1em .35em;line-height:1.25}.tag b{display:block;font-size:1.25em}";

export const zoomControl = () => ({ label: msg("Zoom"), display: (zoom: number) => `× ${zoom}` });

/** How far above its table each label stands, in the pane's pixels, so that none hides another. */
const LIFTS = [200, 60, 0];
const LABEL_ROOM = 66;

function sizeOf(kibibytes: number): string {
  const unit = Math.floor(Math.log2(kibibytes) / 10);
  return `${kibibytes / 1024 ** unit} ${["KiB", "MiB", "GiB"][unit]}`;
}

const addresses = (): string[] => [msg("pixel, with alpha inside"), msg("pixel and alpha"), msg("pixel and pixel")];

export function areaLabels({ measured: { floor, tables }, panes }: Sizes): PaneOptions {
  const { width, height } = panes.areas;
  const spots = tables.map(({ left, side }, i) => ({
    x: Math.min(left, width - 76),
    y: Math.max(floor - Math.max(LIFTS[i], side + 6), LABEL_ROOM),
  }));
  const leaders = tables.slice(0, 2).map(({ left, side }, i) => `M${left + 0.5} ${spots[i].y}V${floor - side - 4}`);
  return {
    overlay: outlined(leaders.join("")),
    extras: tables.map(
      ({ kibibytes, addressBits }, i) =>
        html`<span class="tag" .style=${`left:${percent((spots[i].x + (i < 2 ? -14 : 10)) / width)};top:${percent(spots[i].y / height)}`}><b>${sizeOf(kibibytes)}</b>${msg(str`${addressBits} bits`)}</span>`,
    ),
  };
}

export function areaSummary({ measured: { tables } }: Sizes): string {
  const [small, middle, large] = tables.map(({ kibibytes }) => sizeOf(kibibytes));
  return msg(
    str`${small} fits ${tables[1].tiles} times into ${middle}, and ${grouped(tables[2].tiles)} times into ${large}.`,
  );
}

export function areaLines({ measured, traced: { table, rgb } }: Sizes): Line[] {
  if (table < 0) return [[msg("colour"), msg("between the tables"), undefined, rgb]];
  const { addressBits, kibibytes } = measured.tables[table];
  return [
    [msg("address"), addresses()[table]],
    [msg("entries"), grouped(2 ** addressBits)],
    [msg("size"), msg(str`${sizeOf(kibibytes)}, at 2 bytes each`), undefined, rgb],
  ];
}
