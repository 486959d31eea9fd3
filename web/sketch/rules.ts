// One box for the three rules, of which the reader edits one at a time.
import { html, type TemplateResult } from "lit/html.js";
import { segments } from "../element/controls.js";
import { msg } from "../element/words.js";
import { faultIn } from "../engine/rules/fault.js";
import { ruleBox } from "../figures/shared/rule-box.js";
import { draftIn, editRule, type RuleSlot } from "../figures/shared/rule-draft.js";
import type { Measured } from "../generated/figures/sketch.js";
import type { Sketch, Values } from "./types.js";

const KEYS = ["rule-motion", "rule-size", "rule-brightness"] as const;

const wordsOf = (): [name: string, help: string][] => [
  [msg("Motion"), msg("A push, in 16ths of a pixel. Try sin(x + t) / 2.")],
  [msg("Size"), msg("256 leaves the size as it is. Try 256 + sin(4 * s - t) / 2.")],
  [msg("Brightness"), msg("256 stamps each point once. Try (s - t) & 255.")],
];

export function rulesControl(figure: Sketch): TemplateResult {
  const which = (figure.local.whichRule ?? 0) as number;
  const key = KEYS[which];
  const slot: RuleSlot<Values> = {
    key,
    over: (params) => params[key],
    tried: (rule) => (rule.trim() ? rule : ""),
    faultOf: (frame) => faultIn((frame.measure() as unknown as Measured).rules[which].fault),
  };
  const rule = figure.params[key];
  const { fault, closes } = figure.measured.rules[which];
  const words = wordsOf();
  return html`<div class="rules wide">${segments(
    msg("Rules"),
    words.map(([name], i) => [name, i === which, () => figure.setLocal({ whichRule: i })]),
  )}${ruleBox({
    ...(draftIn(figure, slot) ?? { rule, fault: rule.trim() ? faultIn(fault) : undefined }),
    label: words[which][0],
    verdict: closes ? words[which][1] : msg("This rule jumps when t goes from 255 to 0. sin(t) and t & 255 do not."),
    edit: (typed) => editRule(figure, slot, typed),
  })}<p class="names">${msg("t is time and s the way along the path, both 0 to 255. d is that way in pixels, i the point’s number, x and y its place.")}</p></div>`;
}
