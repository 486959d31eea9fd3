import { html, svg } from "lit/html.js";
import { button, group, standardControl } from "../element/controls.js";
import { range } from "../element/format.js";
import { plot, plotStyles } from "../element/plot.js";
import type { Figure, Term, View } from "../element/view.js";
import styles from "./adder.css?inline";
import { glowControls } from "./shared/glow.js";

interface Pair {
  destination: number;
  texel: number;
}

interface Addition extends Pair {
  total: number;
  sum: number;
  value: number;
}

const PRESETS: Pair[] = [
  { destination: 20, texel: 15 },
  { destination: 50, texel: 20 },
  { destination: 63, texel: 200 },
];
/** The carry, then a byte. */
const BITS = range(9).reverse();

function bitRow(label: string, value: number, term: Term | "", cell: (bit: number, digit: number) => unknown): unknown {
  return html`<div class="bits ${term}" role="group" aria-label=${label}><span>${label}</span>${BITS.map((bit) => cell(bit, (value >> bit) & 1))}<b>${value}</b></div>`;
}

const blank = html`<i></i>`;
const digitCell = (digit: number, lost = false): unknown =>
  html`<i class="digit-${digit} ${lost ? "lost" : ""}">${digit}</i>`;

function arithmetic({ measured, set }: Figure<Pair, Addition>): unknown {
  const input = (key: keyof Pair, label: string, term: Term): unknown =>
    bitRow(label, measured[key], term, (bit, digit) =>
      bit > 7
        ? blank
        : html`<button type="button" aria-label="${key} bit ${bit}: ${digit}" aria-pressed=${digit === 1}
            @click=${() => set({ [key]: measured[key] ^ (1 << bit) })}>${digit}</button>`,
    );
  return html`<div class="arithmetic">
    <div class="bits places" aria-hidden="true"><span>click to flip</span>${BITS.map((bit) => html`<i>${1 << bit}</i>`)}</div>
    ${input("destination", "destination", "foreground")}${input("texel", "+ texel", "texel")}
    ${bitRow("= total", measured.total, "", (bit, digit) => digitCell(digit, bit > 7 && digit === 1))}
    ${bitRow("& 255", measured.sum, "", (bit, digit) => (bit > 7 ? blank : digitCell(digit, bit > 5 && digit === 1)))}
    ${bitRow("min 63", measured.value, "foreground", (bit, digit) => (bit > 5 ? blank : digitCell(digit)))}
  </div>`;
}

function outcome({ total, sum, value }: Addition): string {
  if (total === value) return `fits, so ${value} is stored.`;
  if (total === sum) return `is over 63, so it clamps to ${value}.`;
  return sum === value
    ? `wraps round to ${sum}, which the clamp lets through.`
    : `wraps round to ${sum}, then clamps to ${value}.`;
}

const regions = html`<span class="tag adds">adds</span><span class="tag plateau">plateau at 63</span><span class="tag wraps">wraps past 255</span><span class="tag plateau again">63 again</span>`;

export const view: View<"adder", Addition & { row: number[] }, Addition> = {
  title: "Add, wrap and clamp",
  basis: ["reported", "The original's arithmetic. The map's colours are ours."],
  styles: plotStyles + styles,
  probe: ({ destination, texel }) => ({ pane: "map", x: texel, y: destination }),
  controls: {
    destination: { label: "Destination", primary: true },
    texel: {
      label: "Texel",
      primary: true,
      custom(figure) {
        const presets = PRESETS.map((pair) =>
          button(
            `${pair.destination} + ${pair.texel}`,
            () => figure.set(pair),
            pair.destination === figure.params.destination && pair.texel === figure.params.texel,
          ),
        );
        return html`<div class="row presets">${standardControl(figure, "texel", { label: "Texel" })}${group("Examples", presets)}</div>`;
      },
    },
    shade: glowControls.shade,
  },
  stage(figure) {
    const { destination, texel, value, row } = figure.measured;
    const chosenRow = `M0 ${destination + 0.5}H256`;
    return html`<div class="grid">${arithmetic(figure)}${figure.pane(
      "map",
      "All 65,536 pairs: texel across, destination down",
      {
        overlay: svg`<path class="halo" d=${chosenRow}/><path class="mark dashed" d=${chosenRow}/>`,
        extras: regions,
      },
    )}<div class="section">${plot({
      description: `The value stored when each texel is added to ${destination}`,
      x: { min: 0, max: 256, ticks: [0, 64, 128, 192, 255], label: "texel" },
      y: { min: 0, max: 70, ticks: [0, 63], label: `Stored value along row ${destination}` },
      series: [{ term: "foreground", values: row, kind: "steps", filled: true }],
      rules: [{ x: texel + 0.5, label: `${value}`, term: "texel" }],
    })}${figure.pane("row", `Row ${destination} of the map`, { bare: true })}</div></div>`;
  },
  summary: ({ measured }) => `${measured.destination} + ${measured.texel} = ${measured.total} ${outcome(measured)}`,
  story: ({ traced: { destination, texel, total, sum, value, rgb } }) => ({
    lines: [
      ["before", destination, "foreground"],
      ["texel", texel, "texel"],
      ["total", `${destination} + ${texel} = ${total}`],
      ["sum", `${total} & 255 = ${sum}`],
      ["after", `min(${sum}, 63) = ${value}`, "foreground", rgb],
    ],
  }),
  follow: ({ traced: { destination, texel } }) => ({ destination, texel }),
};
