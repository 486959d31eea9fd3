// Only a rule that works becomes a parameter, so the picture and its links keep the last one that did. Anything else
// stays in the box as a draft.
import type { Figure } from "../../element/figure.js";
import type { Frame } from "../../engine/frame.js";
import { LONGEST_RULE, lettersOf, type RuleFault } from "../../engine/rules/fault.js";

export interface RuleText {
  rule: string;
  fault?: RuleFault;
}

/** A draft lapses once what it was typed over changes. */
type Draft = RuleText & { over: string };

export interface RuleSlot<Values> {
  key: keyof Values & string;
  /** The parameters that a draft is typed over. */
  over(params: Values): string;
  /** The value to try for what was typed. */
  tried?(rule: string): string;
  faultOf(frame: Frame): RuleFault | undefined;
}

export function draftIn<Values>({ params, drafts }: Figure<Values>, slot: RuleSlot<Values>): RuleText | undefined {
  const draft = drafts[slot.key] as Draft | undefined;
  return draft?.over === slot.over(params) ? draft : undefined;
}

/** The parameter cannot hold such a rule, so the C++ never sees it. */
function tooLong(letters: string[]): RuleFault {
  const lines = letters.slice(0, LONGEST_RULE).join("").split("\n");
  const place = { line: lines.length, column: [...(lines.at(-1) as string)].length + 1 };
  return { cause: "tooLong", ...place, start: LONGEST_RULE, length: 1, number: LONGEST_RULE, nearest: "" };
}

export function editRule<Values>(
  { current, set, setDraft }: Figure<Values>,
  slot: RuleSlot<Values>,
  rule: string,
): void {
  const now = current();
  if (!now) return;
  const { key, over, tried, faultOf } = slot;
  const letters = lettersOf(rule);
  const fault =
    letters.length > LONGEST_RULE ? tooLong(letters) : now.withFrame(faultOf, { [key]: tried?.(rule) ?? rule });
  setDraft(key, fault && { rule, fault, over: over(now.params) });
  if (!fault) set({ [key]: rule } as Partial<Values>);
}
