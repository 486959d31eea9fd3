// Links, lessons and lab work from release 0.1.0 hold rules that it read otherwise than C does.

import { withReleasedDeclarations } from "./released-declarations.js";

/** What may follow `x++` for it to have been a statement. Before anything else, the release read two signs. */
const STATEMENT_END =
  /^( *\n\s*(\w+\s*(\+\+|--)|(\+\+|--)\s*\w+))* *([;,}]|$|else\b|\n\s*([;,{}]|$|(if|else|return)\b|\w+\s*(<<|>>|[^\w<>!=])?=[^=]|\w+ +(?!else)\w))/;

/** The text with plain characters, and with spaces for its comments. Every character stays in its place. */
export const plainly = (text: string): string =>
  text
    .replace(/[\n-\r\x85\u2028\u2029]/g, "\n")
    .replace(/[\t\u200b-\u200f\u2060\ufeff]/g, " ")
    .replace(/[‐-–−]/g, "-")
    .replace(/[∗⁎]/g, "*")
    .replace(/[\ud800-\udfff]/g, "_")
    .replace(/[^\n -~]/g, (letter) => letter.normalize("NFKC")[0])
    .replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|std::/g, (blank) => blank.replace(/./g, " "));

function withReleasedTokens(text: string): string {
  const plain = plainly(text);
  let written = "";
  let copied = 0;
  const insert = (place: number, more: string): void => {
    written += text.slice(copied, place) + more;
    copied = place;
  };
  // For each open bracket, whether it holds the test of an `if`.
  const brackets: boolean[] = [];
  let previous = "";
  let followsValue = false;
  // A name here is declared or counted up, and is no operand.
  let isTarget = false;
  for (const { 0: token, index: start } of plain.matchAll(/\w+|\+\++|--+|\S/g)) {
    const end = start + token.length;
    const rest = plain.slice(end);
    const startsBranch = token === "else" || (token === ")" && brackets.pop());
    if (token === "(") brackets.push(previous === "if");

    // It read every number without a `u` as an int.
    if (Math.floor(Number(token) / 2 ** 31) === 1 && /^(0[xb]\w+|[1-9]\d*)$/i.test(token)) {
      if (token[0] !== "0" || !plain.endsWith("(int)", start)) insert(start, "(int)");
      if (token[0] !== "0") insert(end, "u");
    }

    const isRun = /^(\+\+|--)/.test(token);
    const isPrefix: boolean = /^\s*[a-z_]/i.test(rest) && !(followsValue && token.length === 2);
    const areSigns: boolean = isRun && !isPrefix && !STATEMENT_END.test(rest);
    for (let place = start + 1; areSigns && place < end; place++) insert(place, " ");

    const isWord = /^\w/.test(token) && token !== "return";
    followsValue = !startsBranch && (isWord ? !isTarget : token === ")");
    isTarget = isWord || (isRun && !areSigns) || (token === "," && brackets.length === 0);
    previous = token;
  }
  // A backslash could only be in a comment, which it did not continue.
  return (written + text.slice(copied)).replace(/\\(?=[ \t]*[\r\n])/g, "\\.");
}

/** Text that gives the values which the release gave. A rule that it read as C does comes back unchanged. */
export function fromReleasedRule(text: string): string {
  // No rule was this long, even in characters that count twice here.
  if (text.length > 4000) return text;
  const respelled = withReleasedTokens(text);
  return withReleasedDeclarations(respelled, plainly(respelled));
}
