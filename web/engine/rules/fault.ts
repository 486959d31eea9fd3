/** Why a rule was refused, as cpp/rules/fault.h has it. sentences.ts puts it into words. */
export interface RuleFault {
  cause: Cause;
  /** Both count from 1. */
  line: number;
  column: number;
  /** The code points at fault. There are none if the rule ends too soon. */
  start: number;
  length: number;
  /** The limit that was passed, or how many arguments a function takes. */
  number: number;
  /** What to write, if the cause has such advice: the known name that an unknown one is close to, for example. */
  nearest: string;
}

export type Cause =
  | "afterFunction"
  | "afterResult"
  | "arguments"
  | "assigningBranch"
  | "badNumber"
  | "bareFunction"
  | "bareHex"
  | "bareTest"
  | "bigNumber"
  | "character"
  | "compares"
  | "constant"
  | "directive"
  | "elseTest"
  | "empty"
  | "emptyBranch"
  | "endedFunction"
  | "equals"
  | "fraction"
  | "helper"
  | "hidden"
  | "inDefine"
  | "innerName"
  | "loneElse"
  | "longMacro"
  | "longNumber"
  | "loop"
  | "macroArguments"
  | "main"
  | "math"
  | "misplaced"
  | "missingBrace"
  | "missingBracket"
  | "missingColon"
  | "missingName"
  | "missingOperator"
  | "missingSemicolon"
  | "missingValue"
  | "noResult"
  | "noValue"
  | "octal"
  | "openComment"
  | "ownStatement"
  | "parameter"
  | "plainChar"
  | "pointer"
  | "power"
  | "quote"
  | "recursion"
  | "rounding"
  | "sometimesNoResult"
  | "sometimesNoValue"
  | "spelling"
  | "splitNumber"
  | "statement"
  | "static"
  | "tooDeep"
  | "tooLong"
  | "twoSigns"
  | "type"
  | "unknownFunction"
  | "unknownName"
  | "unopenedBracket"
  | "unusedValue";

export const LONGEST_RULE = 2000;

/** What C++ reported, in which a good rule has an empty cause. */
export const faultIn = (reported: Omit<RuleFault, "cause"> & { cause: string }): RuleFault | undefined =>
  reported.cause ? (reported as RuleFault) : undefined;

/** Enough of a rule's code points to read it, or to see that it is too long. */
export const lettersOf = (rule: string): string[] => [...rule.slice(0, 2 * LONGEST_RULE + 2)];
