// Finds the binary operators in a rule that runs, and how far their operands reach.

const LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* × / %"];
const TOKEN = /\w+|(?:<<|>>|[-+*/%&|^<>=!])=|<<|>>|&&|\|\||\+\+|--|\S/g;

const precedenceOf = (sign: string): number => LEVELS.findIndex((level) => level.split(" ").includes(sign)) + 1;
export const COMPARISON = precedenceOf("<");

export interface Token {
  text: string;
  start: number;
  end: number;
  /** C's, from 1 for `||`. It is 0 for all but a binary operator. */
  precedence: number;
  /** No expression goes on from the token before it. */
  startsAfresh: boolean;
}

export function tokensOf(plain: string): Token[] {
  let followsValue = false;
  return [...plain.matchAll(TOKEN)].map(({ 0: text, index: start }) => {
    const precedence = followsValue ? precedenceOf(text) : 0;
    const startsAfresh = followsValue && /^\w/.test(text);
    followsValue = /^[\w)]/.test(text) && !/^(return|else)$/.test(text);
    return { text, start, end: start + text.length, precedence, startsAfresh };
  });
}

/** The index of the last token of an operand, to the left (-1) or the right (1) of the operator `at`. */
export function reach(tokens: Token[], at: number, step: 1 | -1, takesIn: (precedence: number) => boolean): number {
  let depth = 0;
  let last = at;
  for (; tokens[last + step]; last += step) {
    const { text, precedence } = tokens[last + step];
    const isApart = tokens[Math.max(last, last + step)].startsAfresh;
    const ends = precedence ? !takesIn(precedence) : /^([,;{}?:]|return|else|.*=)$/.test(text);
    if (depth === 0 && (isApart || ends)) break;
    depth += step * (Number(text === "(") - Number(text === ")"));
    if (depth < 0) break;
  }
  return last;
}
