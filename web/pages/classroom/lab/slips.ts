// Slips of C itself, which any exercise may meet. Each offers edits, and is named only if the checker finds that they help.
import { plainly } from "../../../engine/rules/released.js";
import { t } from "../../../platform/i18n/page.js";
import type { NamedMistake } from "./exercise.js";
import { COMPARISON, reach, tokensOf } from "./operators.js";

interface Edit {
  start: number;
  end: number;
  text: string;
  /** It says more exactly what the slip's advice says. */
  reason?: string;
}

export interface Slip extends NamedMistake {
  /** It is no guess, so it is also named where mending it leaves a usual mistake. */
  isEvident?: boolean;
  /** Its advice says what to write, so the edits are not quoted. */
  saysHow?: boolean;
  /** A usual mistake that says the same, in an exercise's own words. */
  sameAs?: string;
  /** Each list is one way to mend the rule, in the order of the text. Comments are blank in `plain`. */
  find(plain: string): Edit[][];
}

/** A rule is checked as it is typed, so a long one gets only so many guesses for each slip. */
const MOST_MENDINGS = 48;

const editsOf = (plain: string, pattern: RegExp, mend: (...match: string[]) => string): Edit[] =>
  [...plain.matchAll(pattern)]
    .map((match) => ({ start: match.index, end: match.index + match[0].length, text: mend(...match) }))
    .filter(({ start, end, text }) => text !== plain.slice(start, end));

const replacing =
  (pattern: RegExp, mend: (...match: string[]) => string) =>
  (plain: string): Edit[][] => [editsOf(plain, pattern, mend)];

const code = (text: string): string => `\`${text.replace(/\s+/g, " ")}\``;
const isAllOnes = (number: number): boolean => number > 0 && (number & (number + 1)) === 0;
const namesIn = (plain: string, pattern: RegExp): string[] => [...new Set(plain.match(pattern))];

const NAME = /\b[a-z_]\w*/gi;
const ASSIGNED = /\b[a-z_]\w*(?=\s*(<<|>>|[-+*/%&|^])?=(?!=))/gi;
const TYPE = "(?:(?:unsigned|signed|char|short|int|bool|auto|u?int\\d+_t) +)+";

/** Nothing follows the bracket that closes the test, as `x = f(y)` does in `if (a) x = f(y)`. */
function isBare(start: string): boolean {
  let depth = 0;
  return [...start.slice(0, -1)].every((letter) => {
    depth += Number(letter === "(") - Number(letter === ")");
    return letter !== ")" || depth > 0;
  });
}

/** Brackets that put an operator before a stronger neighbour. There is a list for each such pair of precedences. */
function brackets(plain: string): Edit[][] {
  const tokens = tokensOf(plain);
  const levels = new Set(tokens.map(({ precedence }) => precedence));
  const lists = new Map<string, Edit[]>();
  for (const [at, weak] of tokens.entries()) {
    for (const strong of [...levels].filter((level) => weak.precedence && level > weak.precedence)) {
      const takesIn = (level: number): boolean => level >= weak.precedence && level !== strong;
      const [first, last] = [reach(tokens, at, -1, takesIn), reach(tokens, at, 1, takesIn)];
      const neighbour = [tokens[last + 1], tokens[first - 1]].find((token) => token?.precedence === strong);
      if (!neighbour) continue;
      const [start, end] = [tokens[first].start, tokens[last].end];
      const reason = t`${code(neighbour.text)} binds more tightly than ${code(weak.text)}.`;
      const pair = `${weak.precedence} ${strong}`;
      lists.set(pair, [...(lists.get(pair) ?? []), { start, end, text: `(${plain.slice(start, end)})`, reason }]);
    }
  }
  return [...lists.values()];
}

function chainedComparisons(plain: string): Edit[] {
  const tokens = tokensOf(plain);
  const takesIn = (level: number): boolean => level > COMPARISON;
  return tokens.flatMap(({ precedence }, at) => {
    if (precedence !== COMPARISON) return [];
    const second = reach(tokens, at, 1, takesIn) + 1;
    if (tokens[second]?.precedence !== COMPARISON) return [];
    const [start, end] = [tokens[reach(tokens, at, -1, takesIn)].start, tokens[reach(tokens, second, 1, takesIn)].end];
    const text = `${plain.slice(start, tokens[second - 1].end)} && ${plain.slice(tokens[at + 1].start, end)}`;
    return [{ start, end, text }];
  });
}

/** A product with `1 / 2` in it, either way round. */
function halves(plain: string): Edit[][] {
  const half = "(?:\\(1 */ *2\\)|\\b1 */ *2\\b)";
  const factor = `(?:\\((\\w+) *\\+ *${half}\\)|\\(${half} *\\+ *(\\w+)\\)|${half})`;
  const halved = (name: string, whole?: string): string => (whole ? `(${whole} * 2 + 1) * ${name} / 2` : `${name} / 2`);
  return [
    editsOf(plain, new RegExp(`${factor} *\\* *(\\w+)`, "g"), (_, one, other, name) => halved(name, one ?? other)),
    editsOf(plain, new RegExp(`\\b(\\w+) *\\* *${factor}`, "g"), (_, name, one, other) => halved(name, one ?? other)),
  ];
}

/** An undeclared name that is only ever assigned may stand for any other name. */
function unreadNames(plain: string): Edit[][] {
  const names = namesIn(plain, NAME);
  const isUnread = (name: string): boolean => !new RegExp(`${TYPE}${name}\\b|\\b${name}\\b(?!\\s*=[^=])`).test(plain);
  const isValue = (name: string): boolean => !new RegExp(`^(${TYPE}|(if|else|return|const) )$`).test(`${name} `);
  return namesIn(plain, ASSIGNED)
    .filter(isUnread)
    .flatMap((typed) =>
      names.filter(isValue).map((meant) => editsOf(plain, new RegExp(`\\b${typed}\\s*=`, "g"), () => `${meant} =`)),
    );
}

export const slips = (): Slip[] => [
  {
    id: "logical-or",
    name: t("|| in place of |"),
    advice: t("`||` gives only 0 or 1. To join the bits of two numbers, write `|`."),
    isEvident: true,
    saysHow: true,
    find: replacing(/\|\|/g, () => "|"),
  },
  {
    id: "logical-and",
    name: t("&& in place of &"),
    advice: t("`&&` gives only 0 or 1. To keep some bits of a number, write `&`."),
    isEvident: true,
    saysHow: true,
    find: replacing(/&&/g, () => "&"),
  },
  {
    id: "logical-not",
    name: t("! in place of ~"),
    advice: t("`!` gives only 0 or 1, and `~` flips every bit of a number."),
    isEvident: true,
    find: replacing(/!(?!=)(\s*\w*)/g, (_, operand) => `~${operand}`),
  },
  {
    id: "power",
    name: t("^ as a power"),
    advice: t("In C, `^` is XOR. For 2 to the power `n`, write `(1 << n)`."),
    isEvident: true,
    saysHow: true,
    find: replacing(/\b2\s*[\^ˆ]\s*(\w+|\([^()]*\))/g, (_, power) => `(1 << ${power})`),
  },
  {
    id: "remainder",
    name: t("% in place of &"),
    advice: t("A mask and a divisor differ by 1. For example, `& 63` does the same as `% 64`, and not as `% 63`."),
    isEvident: true,
    sameAs: "wrapping-at-255",
    find: replacing(/(%=?\s*)(\w+)/g, (whole, sign, number) =>
      isAllOnes(Number(number)) ? `${sign}${Number(number) + 1}` : whole,
    ),
  },
  {
    id: "empty-branch",
    name: t("An if that ends too soon"),
    advice: t(
      "A semicolon straight after `if (…)` or `else` ends it, so what follows always runs. Remove that semicolon.",
    ),
    isEvident: true,
    saysHow: true,
    find: replacing(/(\b(?:if\s*\([^;{}]*?\)|else))\s*;/g, (whole, start) => (isBare(start) ? start : whole)),
  },
  {
    id: "unmarked-binary",
    name: t("Binary without 0b"),
    advice: t("C reads a number as decimal unless it starts with `0b` or `0x`."),
    isEvident: true,
    // 10 and 11 are usually decimal, except as a mask.
    find: (plain) =>
      [/\b1[01]{2,}\b/g, /\b1[01]{2,}\b|&\s*1[01]\b/g].map((number) =>
        editsOf(plain, number, (typed) => typed.replace("1", "0b1")),
      ),
  },
  {
    id: "chained-comparison",
    name: t("Two comparisons in a row"),
    advice: t("The first comparison gives 0 or 1, and C compares that with the last value."),
    isEvident: true,
    find: (plain) => [chainedComparisons(plain)],
  },
  {
    id: "half-is-zero",
    name: t("A half that is 0"),
    advice: t("In C, `1 / 2` is 0, because `/` drops the remainder. Divide last."),
    find: halves,
  },
  {
    id: "missing-brackets",
    name: t("Missing brackets"),
    advice: t("Some operators bind more tightly than others."),
    sameAs: "missing-brackets",
    find: brackets,
  },
  {
    id: "narrow-type",
    name: t("A type that is too small"),
    advice: t("A value loses the bits that do not fit its type."),
    find: replacing(
      /\b(?:u?int(?:8|16)_t|bool|(?:(?:un)?signed +)?(?:char|short(?: +int)?))\b(\s*\w*)/g,
      (_, name) => `int${name}`,
    ),
  },
  {
    id: "result-not-returned",
    name: t("The result is not returned"),
    advice: t("The rule works out the answer, but returns something else."),
    find: (plain) =>
      namesIn(plain, ASSIGNED).map((name) => editsOf(plain, /\breturn\s+\w+(?=[\s;}]*$)/g, () => `return ${name}`)),
  },
  {
    id: "unread-name",
    name: t("A name that is never read"),
    advice: t("Assigning to a new name changes no other name."),
    find: unreadNames,
  },
  {
    id: "declared-again",
    name: t("A name that is declared again"),
    advice: t(
      "A type before a name makes a new variable, which lasts only until its block ends. To change the variable that you already have, remove the type.",
    ),
    saysHow: true,
    find: replacing(new RegExp(`\\b${TYPE}(\\w+\\s*=)`, "g"), (_, assignment) => assignment),
  },
];

/** Ways to mend a rule: a slip is often made everywhere, and else in one place. */
export function mendingsOf(slip: Slip, rule: string): Edit[][] {
  const lists = slip.find(plainly(rule)).filter((edits) => edits.length > 0);
  const apart = (edits: Edit[]): Edit[] =>
    edits.reduce<Edit[]>((kept, edit) => (edit.start < (kept.at(-1)?.end ?? 0) ? kept : kept.concat(edit)), []);
  const singles = lists.flatMap((edits) => (edits.length > 1 ? edits.map((edit) => [edit]) : []));
  return [...lists.map(apart), ...singles].slice(0, MOST_MENDINGS);
}

export const edited = (rule: string, edits: Edit[]): string =>
  edits.reduceRight((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), rule);

/** Without the edits that make no difference, alone or with their like, as in `* 100 / 100`. */
export function needed(rule: string, edits: Edit[], isMended: (rule: string) => boolean): Edit[] {
  const alike = edits.map((edit) => edits.filter(({ text }) => text === edit.text));
  return [...alike, ...edits.map((edit) => [edit])].reduce((kept, dropped) => {
    const others = kept.filter((edit) => !dropped.includes(edit));
    return others.length < kept.length && isMended(edited(rule, others)) ? others : kept;
  }, edits);
}

/** The slip, with advice that quotes what the student typed. */
export function toldOf({ id, name, advice, saysHow }: Slip, rule: string, edits: Edit[]): NamedMistake {
  const plain = plainly(rule);
  const steps = edits.map(({ start, end, text }) => t`Change ${code(plain.slice(start, end))} to ${code(text)}.`);
  return { id, name, advice: saysHow ? advice : [edits[0].reason ?? advice, ...new Set(steps)].join(" ") };
}
