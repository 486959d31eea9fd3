// Rewords the three kinds of declaration that release 0.1.0 read otherwise than C does. It follows that release's
// grammar only far enough to know where each statement and block ends.

const TYPE = /^(const(expr)?|auto|u?int(\d+_t)?|(un)?signed|char|short|bool)$/;
const ASSIGNS = /^(<<|>>|[^<>!=])?=$/;
const COUNTS = /^(\+\+|--)$/;

/** A block, the one statement that stands for one, or the whole rule. */
interface Body {
  isBranch?: boolean;
  names: Map<string, Variable>;
  /** Those read so far, as statements. */
  declarations: string;
  /** Statements to add at its end. */
  ending?: string;
}

interface Variable {
  name: string;
  /** If it was declared with a value: the bodies around it, innermost first, with their declarations up to it. */
  path?: [Body, string][];
}

/** @param plain The text as `plainly` gives it. Each `++` or `--` in it must be a statement. */
export function withReleasedDeclarations(text: string, plain: string): string {
  const found = [...plain.matchAll(/\w+|(<<|>>|[^\w\s(){},;])=|([-+<>&|])\2|\S/g)];
  const tokens = found.map(([token]) => token);
  /** What stands before each token, and what is written in its place. */
  const gaps: string[] = [];
  let copied = 0;
  const written = found.map(({ 0: token, index }) => {
    const start = text.endsWith("std::", index) ? index - 5 : index;
    gaps.push(text.slice(copied, start));
    copied = index + token.length;
    return text.slice(start, copied);
  });
  const usedNames = new Set(tokens);
  /** Both have the innermost first. `last` is the place of a body's last token, before any `}`. */
  const open: Body[] = [];
  const closed: { body: Body; first: number; last: number; isBare: boolean }[] = [];
  const withoutValue: number[] = [];
  let lastAssigned: Variable | undefined;
  let at = 0;

  // A keyword could be a name too.
  const assigned = tokens.filter((_, i) => tokens[i + 1] === "=");
  const isType = (place: number): boolean => TYPE.test(tokens[place]) && !assigned.includes(tokens[place]);
  const skip = (token: string): boolean => tokens[at] === token && ++at > 0;
  const find = (name: string): Variable | undefined => open.find(({ names }) => names.has(name))?.names.get(name);

  function take(): void {
    const { name = tokens[at] } = find(tokens[at]) ?? {};
    if (name !== tokens[at] && tokens[at + 1] !== "(") written[at] = name;
    at++;
  }

  function expression(isTest = false): void {
    for (let depth = 0; at < tokens.length; ) {
      const token = tokens[at];
      depth += Number(token === "(") - Number(token === ")");
      // The bracket of a cast ends no value.
      const endsValue = token === ")" ? !isType(at - 1) : /\w/.test(token) && !isType(at);
      take();
      if (depth < 1 && (isTest || (endsValue && /^([\w;,{}]|\+\+|--)/.test(tokens[at] ?? "")))) return;
    }
  }

  function declaration(): void {
    const [body] = open;
    const start = at;
    while (isType(at)) at++;
    const type = tokens.slice(start, at);
    // With a value, `auto` overruled any type beside it.
    const isOverruled = type.includes("auto") && type.some((word) => !/^(const|auto)/.test(word));
    do {
      const place = at++;
      const variable: Variable = { name: tokens[place] };
      const hasValue = skip("=");
      if (hasValue) expression();
      else withoutValue.push(place);
      const ownType = type
        .filter((word) => !isOverruled || word.startsWith("const") || (word === "auto") === hasValue)
        .join(" ");
      if (isOverruled && tokens[place - 1] === ",") {
        written[place - 1] = `; ${ownType}${gaps[place] ? "" : " "}`;
        body.ending = "";
      } else if (isOverruled) {
        gaps.fill("", start + 1, place);
        written.fill("", start, place)[start] = ownType;
      }
      // `int x = x + 1` read the earlier `x`, so the new one gets another name.
      const isChained = hasValue && ASSIGNS.test(tokens[place + 3]);
      if ((open[1] || isChained) && tokens.slice(place + 2, at).includes(variable.name)) {
        while (usedNames.has(variable.name)) variable.name += "_";
        usedNames.add(variable.name);
        written[place] = variable.name;
      }
      body.names.set(tokens[place], variable);
      // Where its branch was not taken, an assignment inside the value changed nothing.
      const value = written.slice(place + 2, isChained ? place + 3 : at);
      body.declarations += `${ownType} ${variable.name} = ${value.join(" ") || 0}; `;
      if (hasValue) variable.path = open.map((outer) => [outer, outer.declarations]);
      lastAssigned = variable;
    } while (skip(","));
  }

  function simpleStatement(): void {
    skip("return");
    do {
      const isPrefix = COUNTS.test(tokens[at]);
      const counts = isPrefix || COUNTS.test(tokens[at + 1]);
      lastAssigned =
        tokens[at - 1] !== "return" && (counts || ASSIGNS.test(tokens[at + 1]))
          ? find(tokens[at + Number(isPrefix)])
          : undefined;
      if (counts) {
        take();
        take();
      } else expression();
    } while (skip(","));
  }

  function statement(): void {
    if (skip(";")) return;
    if (tokens[at] === "{") readBody();
    else if (tokens[at + 1] === "(" && skip("if")) {
      expression(true);
      readBody(true);
      if (skip("else")) readBody(true);
    } else {
      if (isType(at) && tokens[at + 1] !== "(") declaration();
      else simpleStatement();
      skip(";");
    }
  }

  function readBody(isBranch?: boolean): void {
    const body: Body = { isBranch, names: new Map(), declarations: "" };
    const first = at;
    const isBare = open.unshift(body) > 1 && !skip("{");
    if (isBare) statement();
    else while (at < tokens.length && tokens[at] !== "}") statement();
    closed.push({ body, first, last: at - 1, isBare });
    if (!isBare) at++;
    open.shift();
  }

  readBody();
  // A declaration ran whether or not its branch was taken, and the last name to be assigned was the result. So each
  // body on the way out repeats the declarations of those inside it.
  const { name, path } = lastAssigned ?? {};
  if (path?.some(([body]) => body.isBranch)) {
    for (const place of withoutValue) written[place] += COUNTS.test(tokens[place + 1]) ? " = 0;" : " = 0";
    let inner = "";
    for (const [body, declarations] of path) {
      if (declarations || body === path.at(-1)?.[0]) body.ending = ` ${inner}return ${name};`;
      inner = declarations + inner;
    }
  }
  for (const { body, first, last, isBare } of closed) {
    if (body.ending === undefined || last >= tokens.length) continue;
    written[last] += (/[;}]$/.test(written[last]) ? "" : ";") + body.ending + (isBare ? " }" : "");
    if (isBare) written[first] = `{ ${written[first]}`;
  }
  return gaps.map((gap, i) => gap + written[i]).join("") + text.slice(copied);
}
