// Editing the figure's rule. Only a rule that works becomes its parameter, so the picture and its links keep the last
// one that did. Anything else stays in the box as a draft.
import { segments } from "../../element/controls.js";
import { grouped } from "../../element/format.js";
import { msg, plural, str } from "../../element/words.js";
import { faultIn, LONGEST_RULE, lettersOf, type RuleFault } from "../../engine/rules/fault.js";
import type { Measured } from "../../generated/figures/rule.js";
import { ruleBox } from "./rule-box.js";
import { lineWords, type RuleFigure } from "./rule-lines.js";

interface Text {
  rule: string;
  fault?: RuleFault;
}

/** It lapses once the parameters that it was typed over change. */
type Draft = Text & { over: string };

function textOf({ params, local, measured }: RuleFigure): Text {
  const draft = local.draft as Draft | undefined;
  if (draft?.over === JSON.stringify(params)) return draft;
  return { rule: params.rule || measured.right, fault: faultIn(measured.fault) };
}

/** The parameter cannot hold such a rule, so the C++ never sees it. */
function tooLong(letters: string[]): RuleFault {
  const lines = letters.slice(0, LONGEST_RULE).join("").split("\n");
  const place = { line: lines.length, column: [...(lines.at(-1) as string)].length + 1 };
  return { cause: "tooLong", ...place, start: LONGEST_RULE, length: 1, number: LONGEST_RULE, nearest: "" };
}

function edit({ current, set, setLocal }: RuleFigure, rule: string): void {
  const now = current();
  if (!now) return;
  const letters = lettersOf(rule);
  // An empty parameter means the right line, but an empty box is a fault.
  const read = () => now.withFrame((frame) => frame.measure() as unknown as Measured, { rule: rule || " " });
  const fault = letters.length > LONGEST_RULE ? tooLong(letters) : faultIn(read().fault);
  setLocal({ draft: fault && { rule, fault, over: JSON.stringify(now.params) } });
  if (!fault) set({ rule });
}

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
    edit: (rule) => edit(figure, rule),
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
          figure.setLocal({ draft: undefined });
          figure.set({ rule });
        },
      ]),
    ),
});
