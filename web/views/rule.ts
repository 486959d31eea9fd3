import { html } from "lit/html.js";
import { tile, tiles, type View, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { ruleBoxStyles } from "../figures/shared/rule-box.js";
import { editor, turnsControl } from "../figures/shared/rule-editor.js";
import { type LineName, lineStory, lineWords, type RuleFigure } from "../figures/shared/rule-lines.js";
import { compiled } from "../generated/figures/rule.js";
import styles from "./rule.css?inline";

function stage(figure: RuleFigure): unknown {
  const { line } = figure.params;
  const pictures = Object.entries(lineWords()[line].panes).map(([pane, label]) => tile(figure, pane, label));
  return html`<div class="edited ${line}-line"><div>${tiles(pictures)}</div>${editor(figure)}</div>`;
}

const viewOf = (line: LineName, title: string, height: View["height"]): View<RuleFigure> => ({
  title,
  basis: "ours",
  height,
  start: { line },
  styles: ruleBoxStyles + styles,
  controls: { rule: turnsControl() },
  stage,
  story: lineStory,
});

export const views = viewsOf(compiled, () => ({
  footprint: viewOf("footprint", msg("Edit the footprint"), [415, 345]),
  overlap: viewOf("overlap", msg("Edit the overlap rule"), [410, 325]),
  mix: viewOf("mix", msg("Edit the colour mix"), [410, 325]),
  mask: viewOf("mask", msg("Edit the mask"), [410, 325]),
}));
