import { html, nothing } from "lit/html.js";
import { defineFigure } from "../../element/definition.js";
import type { Line } from "../../element/figure.js";
import { compiled } from "../../engine/generated/figures/cache.js";
import { hex } from "../../platform/format.js";
import { methodNames } from "../parts/blend-methods.js";
import { registerStyles } from "../parts/register.js";
import { barLines, budgetBars, costControls, machineControl, modelBars } from "./costs.js";
import styles from "./figure.css?inline";
import type { Cache } from "./key.js";
import { addressBits, lineGrids, lineKey, missSummary } from "./misses.js";
import releasedLabels from "./released-labels.json";
import { views } from "./views.js";

function explain(figure: Cache): Line[] {
  const { t, traced } = figure;
  if ("part" in traced) return barLines(figure, traced);
  if ("holds" in traced) {
    const held = traced.holds < 0 ? t("Nothing is here yet.") : t`${traced.holds}, in set ${traced.set}`;
    return [[t("line", "of a cache"), held, "index", traced.rgb]];
  }
  if ("state" in traced) {
    if (traced.state === "outside")
      return [[t("line", "of a cache"), t("The table ends before this."), "index", traced.rgb]];
    return [
      [t("line", "of a cache"), t`${traced.line}, in set ${traced.set}`, "index"],
      [t("reads"), traced.lineReads],
      [t("misses"), traced.lineMisses, undefined, traced.rgb],
    ];
  }
  const read = traced.reads.at(-1);
  if (!read) return [[t("reads"), 0, undefined, traced.rgb]];
  return [
    [t("byte"), hex(read.address, 5), "index"],
    [t("line", "of a cache"), t`${read.line}, in set ${read.set}`],
    [t("cache"), read.hit ? t("a hit") : t("a miss"), undefined, traced.rgb],
  ];
}

function costs(figure: Cache): unknown {
  const { t, params } = figure;
  const mmx = html`<p>${t("MMX has its own quick multiply and no large table, so no slider moves its bar.")}</p>`;
  return html`
    <div class="costs">${modelBars(figure)}${budgetBars(figure)}</div>
    ${params.table === "blend" && params.machine === "mmx" ? mmx : nothing}
  `;
}

function summary(figure: Cache): string {
  const { t, params } = figure;
  if (params.table === "blend" || params.method === "note") return missSummary(figure);
  return t`The glow has no byte tables. ${missSummary(figure)}`;
}

export default defineFigure(compiled, (t) => ({
  releasedLabels,
  labelIds: [
    "address-axis",
    "address-bits",
    "bar-bytes",
    "budget-limit",
    "byte-address",
    "machine-486",
    "method-bytes",
    "method-note",
    "quickest",
    "set-axis",
    "table-end",
  ],
  title: t("A lookup table in the cache of an old processor"),
  credit: t("The misses are counted for our own frames. The cycles are a model."),
  styles: registerStyles + styles,
  controls: {
    table: { id: "kind", label: t("Table"), choices: { glow: t("Glow"), blend: t("Explosions") } },
    method: { label: t("Method"), choices: { note: methodNames(t).table, bytes: methodNames(t).bytes } },
    roughness: { label: t("Rough ground"), display: (share) => `${share}%` },
    layout: {
      label: t("Address"),
      choices: {
        reported: t("As reported"),
        swapped: t("Bytes swapped"),
        "alpha-high": t("Alpha first"),
        "alpha-low": t("Alpha last"),
      },
    },
    machine: machineControl(t),
    tick: { label: t("Time") },
    ...costControls(t),
    "with-table": { label: t("Table in the budget") },
  },
  summary,
  explain,
  instrument: {
    probe: { pane: "misses", x: 146, y: 78 },
    primary: ["table", "roughness", "machine", "tick"],
    stage: (figure) => html`
      <div class="grid whole">
        ${addressBits(figure)}
        ${figure.pane("misses", t("The pixels whose read missed"))}
        ${lineGrids(figure)}
        ${lineKey(figure)}
        ${figure.local.more ? costs(figure) : nothing}
      </div>
    `,
  },
  views: views(t),
}));
