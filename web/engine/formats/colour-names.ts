// Hex colours with a name beside each, as in "#100828 night" or "night: #100828".

const COLOUR = String.raw`(?:#|0x)?[\da-f]{6}(?:[\da-f]{2})?|#[\da-f]{3}`;
const NAME_AFTER = new RegExp(String.raw`^[\s"']*(${COLOUR})([\s"',:=].*)`, "i");
const NAME_BEFORE = new RegExp(String.raw`^[\s"'$@-]*(\p{L}[^#]*[\s"',;:=])(?=#)(${COLOUR})[\s"',;]*$`, "iu");
const COMMENT = /\s(#\s|;|\/\/).*/;
/** The C++ refuses a file past these, so there is no need to look further. */
const MOST = { lines: 10_001, characters: 4000 };

/** A colour in any notation, or one with a slip. An O for a zero is a slip, except in “coffee”. */
const NEAR_COLOUR = /#|^(0x.*|rgba?|hsla?|(?=.*\d)(?=.{5,9}$)[\da-f]*.?[\da-f]*|(?!coffee)[\da-fo]{6}([\da-fo]{2})?)$/i;
/** What a stray space would cut from a colour. */
const COLOUR_END = /^([a-f]{3}|[a-f]*\d[\da-f]*)$/i;
/** A comment or a title can start like this: "#add more", "#256 colours", "Decade of neon" or a date. */
const WORD = /^(?!#?(.)\1\1)(#[a-f]{3}|#\d{3}|[a-f]{6}|20\d{6})$/i;

/** A colour that was dropped as a name would shift every later index. */
function isName(text: string): boolean {
  const words: string[] = text.match(/[^\s"',;:=()[\]{}]+/g) ?? [];
  return words.length > 0 && !COLOUR_END.test(words[0]) && !words.some((word) => NEAR_COLOUR.test(word));
}

interface Named {
  colour: string;
  side: "before" | "after";
}

function namedIn(line: string): Named | undefined {
  if (line.length > MOST.characters) return undefined;
  const [, first, after] = line.match(NAME_AFTER) ?? [];
  if (first && isName(after.replace(COMMENT, ""))) return { colour: first, side: "after" };
  const [, before, last] = line.match(NAME_BEFORE) ?? [];
  return last && isName(before) ? { colour: last, side: "before" } : undefined;
}

/** Leaves each colour on its line. */
export function withoutNames(text: string): string {
  const lines = text.split("\n", MOST.lines + 1);
  if (lines.length > MOST.lines) return text;
  const named = lines.map(namedIn);
  // A line that could be a title or a comment counts only if another is named in the same way.
  const isSure = (one: Named): boolean =>
    (one.side === "after" && !WORD.test(one.colour)) ||
    named.some((other) => other !== one && other?.side === one.side);
  // The space shows that the colour was not cut short.
  return named.map((one, i) => (one && isSure(one) ? `${one.colour} ` : lines[i])).join("\n");
}
