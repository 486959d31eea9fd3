// Slips of C itself, which any exercise may meet. One is named only if mending it gives the right answers, or
// those of a known mistake.
import { t } from "../../../platform/i18n/page.js";
import type { NamedMistake } from "./exercise.js";

export interface Slip extends NamedMistake {
  mend(rule: string): string;
}

const isAllOnes = (number: number): boolean => number > 0 && (number & (number + 1)) === 0;

/** Nothing follows the bracket that closes the test, as `x = f(y)` does in `if (a) x = f(y)`. */
function isBare(start: string): boolean {
  let depth = 0;
  return [...start.slice(0, -1)].every((letter) => {
    depth += Number(letter === "(") - Number(letter === ")");
    return letter !== ")" || depth > 0;
  });
}

export const slips = (): Slip[] => [
  {
    id: "logical-or",
    name: t("|| in place of |"),
    advice: t("`||` gives only 0 or 1. To join the bits of two numbers, write `|`."),
    mend: (rule) => rule.replaceAll("||", "|"),
  },
  {
    id: "logical-and",
    name: t("&& in place of &"),
    advice: t("`&&` gives only 0 or 1. To keep some bits of a number, write `&`."),
    mend: (rule) => rule.replaceAll("&&", "&"),
  },
  {
    id: "power",
    name: t("^ as a power"),
    advice: t("In C, `^` is XOR. For 2 to the power `n`, write `(1 << n)`."),
    mend: (rule) => rule.replace(/\b2\s*[\^ˆ]\s*(\w+|\([^()]*\))/g, "(1 << $1)"),
  },
  {
    id: "remainder",
    name: t("% in place of &"),
    advice: t("A mask and a divisor differ by 1. For example, `& 63` does the same as `% 64`, and not as `% 63`."),
    mend: (rule) =>
      rule.replace(/(%=?\s*)(\w+)/g, (whole, sign, number) =>
        isAllOnes(Number(number)) ? `${sign}${Number(number) + 1}` : whole,
      ),
  },
  {
    id: "empty-branch",
    name: t("An if that ends too soon"),
    advice: t(
      "A semicolon straight after `if (…)` or `else` ends it, so what follows always runs. Remove that semicolon.",
    ),
    mend: (rule) =>
      rule.replace(/(\b(?:if\s*\([^;{}]*?\)|else))\s*;/g, (whole, start) => (isBare(start) ? start : whole)),
  },
  {
    id: "unmarked-binary",
    name: t("Binary without 0b"),
    advice: t("C reads `111111` as a decimal number. For binary, write `0b111111`."),
    mend: (rule) => rule.replace(/\b1[01]{2,}\b/g, "0b$&"),
  },
];
