import type { Translate } from "../../platform/i18n/locale.js";
import { plural } from "../../platform/i18n/locale.js";
import { type Cause, lettersOf, type RuleFault } from "./fault.js";

const shortened = (text: string): string => text.replace(/^(.{24}).+/u, "$1…");

/** A number that was refused for how it is written. The advice follows what its digits look like. */
function numberAdvice(t: Translate, cause: Cause, typed: string, isNegated: boolean): string {
  const text = shortened(typed);
  const digits = typed.normalize("NFKC").replace(/[\W_l]/gi, "");
  // 1 000 000 is a million.
  if (/^(0[01]{2,31}|1[01]{4,31})u?$/i.test(digits) && !/^1\d{0,2}(\D000)+$/.test(typed) && cause !== "longNumber")
    return t`“${text}” is not how C writes a binary number. Write 0b${digits}.`;
  if (cause === "splitNumber") return t`A number must be in one piece. Write ${digits}.`;
  if (cause === "bigNumber") return t`${text} does not fit in 32 bits.`;
  if (cause === "longNumber") {
    const unsigned = /^\d+$/.test(digits) && Number(digits) >= 2 ** 31 ? `${digits}u` : digits;
    const meant = isNegated && unsigned !== digits ? `(int)${unsigned}` : unsigned;
    return t`In C, ${text} can have 64 bits, and a rule has only 32. Write ${meant}.`;
  }
  if (cause === "octal") {
    const decimal = shortened(digits.replace(/^0+(?=\d)/, ""));
    return /^0[137]7{1,9}$/.test(digits)
      ? t`C would read ${text} as octal. For that value, write ${`${Number.parseInt(digits, 8)}`}.`
      : t`C would read ${text} as octal. Write ${decimal} for a decimal number, or 0x${text} for a hexadecimal one.`;
  }
  return /^(?!0B)[\dA-F]+$/.test(typed)
    ? t`“${text}” is not a number. For a hexadecimal number, write 0x${text}.`
    : t`“${text}” is not a number. Write one as 63, 0x3F or 0b111111.`;
}

/** A number with a point. The advice is a formula that divides last, in the shape of what stands around it. */
function fractionAdvice(t: Translate, text: string, before: string, after: string): string {
  if (/^0[xb]/i.test(text)) return numberAdvice(t, "badNumber", text, false);
  const value = Number.parseFloat(text.normalize("NFKC"));
  if (value % 1 === 0)
    return t`A rule has only integers. Write ${`${value}`}, and divide last, since / drops the remainder.`;
  let under = 2;
  while (under < 1e5 && Math.round(value * under) / under !== value) under++;
  const over = Math.round(value * under);
  const sign = before.trim().at(-1) ?? "";
  const plus = sign === "-" ? sign : "+";
  const [shape, meant] =
    sign === "/"
      ? [`a / ${text}`, `a * ${under} / ${over}`]
      : /[*×]/.test(sign + after.trim()[0])
        ? [`a * ${text}`, `a * ${over} / ${under}`]
        : /\/ *\w+[ )]*[+-] *$/.test(before)
          ? [`a / b ${plus} ${text}`, `(a * ${under} ${plus} b * ${over}) / (b * ${under})`]
          : [`(a ${plus} ${text}) * b`, `(a * ${under} ${plus} ${over}) * b / ${under}`];
  return t`${text} is a fraction, and a rule has only integers, so even 1 / 2 is 0. Divide last: for ${shape}, write ${meant}.`;
}

/** The cause alone, as whole sentences. It quotes the rule, so show it as text. */
function causeOf(t: Translate, { cause, start, length, number, nearest }: RuleFault, rule: string): string {
  const letters = lettersOf(rule);
  const typed = letters.slice(start, start + length).join("");
  const text = shortened(typed);
  switch (cause) {
    case "afterFunction":
      return t("The rule’s function has already ended here. A rule can have only one, and nothing after it.");
    case "afterResult":
      return t("The result must come last.");
    case "arguments":
      return plural(number, {
        one: t`“${text}” takes one argument, in brackets.`,
        other: t`“${text}” takes ${number} arguments, in brackets.`,
      });
    case "assigningBranch":
      return t`Each side of “:” needs only a value. Remove the “${`${text} =`}”.`;
    case "badNumber":
    case "bigNumber":
    case "longNumber":
    case "octal":
    case "splitNumber":
      return numberAdvice(t, cause, typed, letters[start - 1] === "-");
    case "bareFunction":
      return t`The function “${text}” needs its lines after it, in braces. If this line only declares it, remove the line.`;
    case "bareHex":
      return t`Unknown name “${text}”. For a hexadecimal number, write 0x${text}.`;
    case "bareTest":
      return t("The test after “if” must be in brackets.");
    case "character": {
      const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
      return t`The character “${text}” (U+${code}) has no meaning in a rule.`;
    }
    case "compares":
      return t("“==” compares. To assign, write “=”.");
    case "constant":
      return t`“${text}” is const, so it cannot be changed.`;
    case "directive":
      return t("A line that starts with “#” must be an #include, or a #define with a name. For a comment, write “//”.");
    case "elseTest":
      return t("“else” takes no test. Write “else if”, or remove the test.");
    case "empty":
      return t("The rule is empty.");
    case "emptyBranch":
      return t("This “;” ends the “if”, so what follows always runs. Remove the “;”.");
    case "endedFunction":
      return t("This “;” ends the function before its lines. Remove the “;”.");
    case "equals":
      return t("“=” assigns, and needs a statement of its own. To compare, write “==”.");
    case "fraction":
      return fractionAdvice(t, text, letters.slice(0, start).join(""), letters.slice(start + length).join(""));
    case "helper":
      return t`A rule cannot call a function of its own. Remove “${text}”, and write what it computes wherever you call it. You can use min, max, abs and clamp without defining them.`;
    case "hidden":
      return t`Here C reads the new “${text}”, which has no value yet. Give the new one another name.`;
    case "inDefine":
      return t`A #define needs only a name and a value. Remove the “${text}”.`;
    case "innerName":
      return t`“${text}” exists only in the block that declares it. Declare it once, above that block, and only assign to it inside.`;
    case "loneElse":
      return t("This “else” has no “if” just before it. If the “if” has several statements, put them in braces.");
    case "longMacro":
      return t("With its macros written out, the rule is too long.");
    case "loop":
      return t`There is no “${text}”, since a rule has no loops. It runs once for each input.`;
    case "macroArguments":
      return t`A rule cannot have a macro with arguments. Remove “${text}”, and write its formula, in brackets, wherever you use it. You can use min, max, abs and clamp without defining them.`;
    case "main":
      return t("A rule needs no “main”, since it is run for each input. Remove that function.");
    case "math":
      return t`The “${text}” of C’s math library gives a fraction, and a rule’s own gives an integer. Remove the line that includes that library.`;
    case "misplaced":
      return t`“${text}” does not belong here.`;
    case "missingBrace":
      return t`This “${"{"}” lacks its closing “${"}"}”.`;
    case "missingBracket":
      return t("A closing bracket “)” is missing.");
    case "missingColon":
      return t("A “?” lacks its “:”.");
    case "missingName":
      return t("A name is missing after the type.");
    case "missingOperator":
      return t`An operator is missing before “${text}”.`;
    case "missingSemicolon":
      return t`A “;” is missing before “${text}”.`;
    case "missingValue":
      return text ? t`A value is missing before “${text}”.` : t("A value is missing at the end.");
    case "noResult":
      return t("The rule ends without a result. Add a last line with return.");
    case "noValue":
      return t`“${text}” is read before it has a value.`;
    case "openComment":
      return t("This comment lacks its closing “*/”.");
    case "ownStatement":
      return t`In a rule, “${text}” needs a statement of its own.`;
    case "parameter":
      return t`“${text}” is not an input. Name each parameter after one of these: ${nearest.trim().replaceAll(" ", ", ")}.`;
    case "plainChar":
      return t("A plain char has a sign on some computers only. Write unsigned char or signed char.");
    case "pointer":
      return t`A rule has no pointers or references. Remove the “${text}”, and return the result.`;
    case "power":
      return t`There is no “${text}”. For 2 to the power n, shift: 1 << n. For a square, write a * a.`;
    case "quote":
      return t("A rule has no quotation marks.");
    case "recursion":
      return t`A rule cannot call itself. If you mean a built-in “${text}”, give your function another name.`;
    case "rounding":
      return t`There is no “${text}”, since every value is an integer. Both / and >> drop the fraction. To round to the nearest, first add half of what you divide by.`;
    case "sometimesNoResult":
      return t("For some inputs the rule ends without a result. Add a last line with return.");
    case "sometimesNoValue":
      return t`For some inputs, “${text}” is read before it has a value.`;
    case "spelling":
      return t`There is no “${text}”. Write “${nearest}”.`;
    case "statement":
      return t`There is no “${text}”. To choose, write test ? this : that.`;
    case "static":
      return t`C would keep “${text}” from one input to the next. Declare it without “static”, and inside the function if there is one.`;
    case "tooDeep":
      return t`A rule may be nested at most ${number} levels deep.`;
    case "tooLong":
      return t`A rule may have at most ${number} characters.`;
    case "twoSigns":
      return t`C reads “${text}” as one operator, which changes a name by 1. For two signs, put a space between them.`;
    case "type":
      return t`A rule has no type “${text}”. Its values are integers of up to 32 bits, such as int and uint8_t.`;
    case "unknownFunction":
      return nearest ? t`Unknown function “${text}”. The nearest is “${nearest}”.` : t`Unknown function “${text}”.`;
    case "unknownName":
      return nearest ? t`Unknown name “${text}”. The nearest is “${nearest}”.` : t`Unknown name “${text}”.`;
    case "unopenedBracket":
      return t("This bracket “)” was never opened.");
    case "unusedValue":
      return nearest
        ? t`This value is not used, so “${nearest}” does not change. To change it, write “${nearest} =” before the value.`
        : t("This value is not used. Write return before it, or assign it to a name with “=”.");
  }
}

/** The line, the column and the cause. */
export const explainFault = (t: Translate, fault: RuleFault, rule: string): string =>
  t`Line ${fault.line}, column ${fault.column}: ${causeOf(t, fault, rule)}`;
