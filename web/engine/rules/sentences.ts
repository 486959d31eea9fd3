import { msg, plural, str } from "../../element/words.js";
import { lettersOf, type RuleFault } from "./fault.js";

/** The cause alone, as whole sentences. It quotes the rule, so show it as text. */
export function causeOf({ cause, start, length, number, nearest }: RuleFault, rule: string): string {
  const text = lettersOf(rule)
    .slice(start, start + length)
    .join("")
    .replace(/^(.{24}).+/u, "$1…");
  switch (cause) {
    case "afterResult":
      return msg("The result must come last.");
    case "arguments":
      return plural(number, {
        one: msg(str`“${text}” takes one argument, in brackets.`),
        other: msg(str`“${text}” takes ${number} arguments, in brackets.`),
      });
    case "badNumber":
      return msg(str`“${text}” is not a number. Write one as 63, 0x3F or 0b111111.`);
    case "bigNumber":
      return msg(str`${text} does not fit in 32 bits.`);
    case "character": {
      const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
      return msg(str`The character “${text}” (U+${code}) has no meaning in a rule.`);
    }
    case "compound":
      return msg(str`There is no “${text}”. Write it out, as in a = a ${text.slice(0, -1)} 1.`);
    case "empty":
      return msg("The rule is empty.");
    case "equals":
      return msg("“=” assigns. To compare, write “==”.");
    case "fraction":
      return msg(str`${text} is a fraction, and a rule has only integers. For a half, write / 2.`);
    case "increment":
      return msg(str`There is no “${text}”. Write ${text[0]} 1.`);
    case "misplaced":
      return msg(str`“${text}” does not belong here.`);
    case "missingBracket":
      return msg("A closing bracket “)” is missing.");
    case "missingColon":
      return msg("A “?” lacks its “:”.");
    case "missingOperator":
      return msg(str`An operator is missing before “${text}”.`);
    case "missingSemicolon":
      return msg(str`A “;” is missing before “${text}”.`);
    case "missingValue":
      return text ? msg(str`A value is missing before “${text}”.`) : msg("A value is missing at the end.");
    case "octal":
      return msg(str`C would read ${text} as octal. Drop the leading 0.`);
    case "openComment":
      return msg("This comment lacks its closing “*/”.");
    case "power":
      return msg("There is no “**”. For a square, write a * a.");
    case "quote":
      return msg("A rule has no quotation marks.");
    case "statement":
      return msg(str`There is no “${text}”. To choose, write test ? this : that.`);
    case "tooDeep":
      return msg(str`A rule may be nested at most ${number} levels deep.`);
    case "tooLong":
      return msg(str`A rule may have at most ${number} characters.`);
    case "type":
      return msg(str`Every value is an int. Leave out “${text}”.`);
    case "unknownFunction":
      return msg(str`Unknown function “${text}”. The nearest is “${nearest}”.`);
    case "unknownName":
      return nearest
        ? msg(str`Unknown name “${text}”. The nearest is “${nearest}”.`)
        : msg(str`Unknown name “${text}”.`);
    case "unopenedBracket":
      return msg("This bracket “)” was never opened.");
  }
}

/** The line, the column and the cause. */
export const explain = (fault: RuleFault, rule: string): string =>
  msg(str`Line ${fault.line}, column ${fault.column}: ${causeOf(fault, rule)}`);
