import { html } from "lit/html.js";
import { segments } from "../element/controls.js";
import { instrumentOf } from "../element/instrument.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/rule.js";
import styles from "./rule.css?inline";
import { ruleBoxStyles } from "./shared/rule-box.js";
import { editor, turnsControl } from "./shared/rule-editor.js";
import { type LineName, lineStory, lineWords, type RuleFigure } from "./shared/rule-lines.js";

/** Each line has its own names, so its rule is put by until the reader comes back to it. */
function lineChooser({ params, local, set, setLocal }: RuleFigure): unknown {
  const names = { footprint: msg("Footprint"), overlap: msg("Overlap"), mix: msg("Mix"), mask: msg("Mask") };
  const choose = (line: LineName): void => {
    const kept = { ...(local.kept as Partial<Record<LineName, string>>), [params.line]: params.rule };
    setLocal({ kept });
    set({ line, rule: kept[line] ?? "" });
  };
  return segments(
    msg("Line"),
    Object.entries(names).map(([line, name]) => [name, line === params.line, () => choose(line as LineName)]),
  );
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Edit a line, and the pipeline draws with it"),
  basis: "ours",
  credit: msg("The overlap rule and the mask are reported; the rest is ours, or yours."),
  styles: ruleBoxStyles + styles,
  controls: {
    line: { label: msg("Line"), primary: true, custom: lineChooser },
    rule: { ...turnsControl(), primary: true },
  },
  stage: (figure) =>
    html`<div class="grid">${Object.entries(lineWords()[figure.params.line].panes).map(([pane, label]) => figure.pane(pane, label))}${editor(figure)}</div>`,
  summary: ({ measured }) =>
    msg(
      str`A rule may use ${measured.names.join(", ")}, C’s operators, and min, max, abs, clamp, sqrt, sin, cos and atan2.`,
    ),
  story: lineStory,
}));
