// Editing the line of the figure `rule`.
import { segments } from "../../element/controls.js";
import { grouped } from "../../element/format.js";
import { msg, plural, str } from "../../element/words.js";
import { faultIn } from "../../engine/rules/fault.js";
import type { Measured } from "../../generated/figures/rule.js";
import { ruleBox } from "./rule-box.js";
import { draftIn, editRule, type RuleSlot, type RuleText } from "./rule-draft.js";
import { lineWords, type RuleFigure } from "./rule-lines.js";

const SLOT: RuleSlot<RuleFigure["params"]> = {
  key: "rule",
  over: (params) => JSON.stringify(params),
  // An empty parameter means the right line, but an empty box is a fault.
  tried: (rule) => rule || " ",
  faultOf: (frame) => faultIn((frame.measure() as unknown as Measured).fault),
};

const textOf = (figure: RuleFigure): RuleText =>
  draftIn(figure, SLOT) ?? { rule: figure.params.rule || figure.measured.right, fault: faultIn(figure.measured.fault) };

function turnsOf(figure: RuleFigure) {
  const shown = textOf(figure).rule;
  return lineWords()[figure.params.line].turns.map(([name, rule, remark]) => ({
    ...{ name, rule, remark },
    isChosen: shown === (rule || figure.measured.right),
  }));
}

const comparison = (count: number): string =>
  count === 0
    ? msg("Your rule draws the same picture as ours.")
    : plural(count, {
        one: msg(str`Your rule changes ${count} pixel of the picture.`),
        other: msg(str`Your rule changes ${grouped(count)} pixels of the picture.`),
      });

export const editor = (figure: RuleFigure): unknown =>
  ruleBox({
    ...textOf(figure),
    label: lineWords()[figure.params.line].label,
    verdict: turnsOf(figure).find(({ isChosen }) => isChosen)?.remark ?? comparison(figure.measured.differing),
    edit: (rule) => editRule(figure, SLOT, rule),
  });

export const turnsControl = () => ({
  label: msg("Rule"),
  custom: (figure: RuleFigure) =>
    segments(
      msg("Rule"),
      turnsOf(figure).map(({ name, rule, isChosen }) => [
        name,
        isChosen,
        () => {
          figure.setLocal({ rule: undefined });
          figure.set({ rule });
        },
      ]),
    ),
});
