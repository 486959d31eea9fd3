// The four lines that a reader may edit: their pictures, their wrong turns and their pixels' stories.
import type { FigureOf, Line } from "../../element/face.js";
import { hex } from "../../element/format.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/rule.js";
import { intensityLines, MAX_INTENSITY } from "./glow.js";

export type RuleFigure = FigureOf<typeof compiled>;
export type LineName = RuleFigure["params"]["line"];

/** A rule that one press brings, and what to notice in its picture. */
export type Turn = [name: string, rule: string, remark: string];

interface LineWords {
  /** What the line does, as the name of its box. */
  label: string;
  /** The captions of what the rule gives and of the picture, by pane. */
  panes: Record<string, string>;
  /** The right line comes first. */
  turns: Turn[];
}

export const lineWords = (): Record<LineName, LineWords> => ({
  footprint: {
    label: msg("The rule for a texel"),
    panes: { texture: msg("The texture"), beads: msg("Forty stamps of it") },
    turns: [
      [msg("Bell"), "", msg("The texels fade to 0, so no square shows.")],
      [
        msg("No max"),
        "h = one - d\nbell = h*h/one * (3*one-2*h)/one\ntexel = (63*bell + one/2) / one",
        msg("Past the rim h is negative, its square is not, and the corners light up."),
      ],
      [msg("No fade"), "texel = d < one ? 63 : 0", msg("Without a fade there is no glow, only discs.")],
      [
        msg("Diamond"),
        "h = max(one - abs(x) - abs(y), 0)\ntexel = 63 * h / one",
        msg("Measure distance another way, and every stamp changes shape."),
      ],
    ],
  },
  overlap: {
    label: msg("The rule for a pixel that a texel lands on"),
    panes: { map: msg("Every pair"), knot: msg("150 stamps") },
    turns: [
      [msg("Add"), "", msg("Light piles up where stamps meet, and stops at 63.")],
      [
        msg("Average"),
        "sum = destination + texel\ndestination = sum / 2",
        msg("Even a texel of 0 halves the pixel, so each square wipes out the last."),
      ],
      [
        msg("Maximum"),
        "destination =\n  max(destination, texel)",
        msg("Nothing is brighter than one stamp, and crossings no longer shine."),
      ],
      [
        msg("No clamp"),
        "sum = (destination + texel) & 255\ndestination = sum",
        msg("The green pixels are past 63, where we have no colour for them."),
      ],
    ],
  },
  mix: {
    label: msg("The rule for one channel of a wish"),
    panes: { wishes: msg("The wishes"), scene: msg("The nearest colours") },
    turns: [
      [msg("As light"), "", msg("A wish is never darker than sky or fire, and never past white.")],
      [msg("Average"), "wish = (sky + fire) / 2", msg("Each dims the other, and the core never reaches white.")],
      [msg("Maximum"), "wish = max(sky, fire)", msg("Close, but the dim edge of the glow sinks into the star.")],
      [msg("No clamp"), "wish = sky + fire", msg("The brightest channels pass 255 and wrap round to nearly 0.")],
    ],
  },
  mask: {
    label: msg("The rule for the address in alpha_remap"),
    panes: { alpha: msg("Alpha, as read"), blast: msg("The blend") },
    turns: [
      [msg("Mask"), "", msg("The holes are empty, so the table reads the alpha that was put there.")],
      [
        msg("No mask"),
        "index = screen | alpha_value",
        msg("The ground’s low bits are read as alpha, and channels overflow."),
      ],
      [
        msg("555’s"),
        "masked = screen & 0x7BDE\nindex = masked | alpha_value",
        msg("It clears the top bits of red and green, and misses two of the holes."),
      ],
      [
        msg("No alpha"),
        "index = screen & 0xF79E",
        msg("Empty holes mean an alpha of 0, so the ground is blacked out."),
      ],
    ],
  },
});

const word = (value: number): string => hex(value, 4);
const marked = (value: number): string | number => (value > MAX_INTENSITY ? msg(str`${value}, past 63`) : value);

export function lineStory({ traced }: RuleFigure): Line[] {
  const { rgb } = traced;
  switch (traced.pane) {
    case "texture":
      return [
        ["x, y", `${traced.x}, ${traced.y}`],
        ["d", traced.d],
        ["texel", marked(traced.texel), "texel", rgb],
      ];
    case "beads":
      return intensityLines(traced);
    case "map":
      return [
        ["destination", traced.destination, "foreground"],
        ["texel", traced.texel, "texel"],
        [msg("stored"), marked(traced.value), undefined, rgb],
      ];
    case "knot": {
      const latest = traced.stamps.slice(-5);
      const list = (key: "texel" | "value"): string =>
        [...(latest.length < traced.stamps.length ? ["…"] : []), ...latest.map((stamp) => stamp[key])].join(", ");
      const intensity: Line = [msg("intensity"), marked(traced.a), "foreground", rgb];
      return latest.length
        ? [[msg("texels"), list("texel"), "texel"], [msg("stored"), list("value")], intensity]
        : [intensity];
    }
    case "wishes":
    case "scene": {
      const lines = (["sky", "fire", "wish"] as const).map(
        (name): Line => [name, traced[name].join(", "), undefined, traced[name]],
      );
      return traced.pane === "wishes"
        ? lines
        : [...lines, [msg("nearest"), msg(str`entry ${traced.index}`), "index", rgb]];
    }
    default: {
      const { screen, blend, pane } = traced;
      if (!blend) return [["screen", msg(str`${word(screen)}, left as it was`), undefined, rgb]];
      const lines: Line[] = [
        ["screen", word(screen), "secondary"],
        ["alpha_value", word(blend.alphaValue), "alpha"],
        ["index", word(blend.index)],
      ];
      return pane === "alpha"
        ? [...lines, [msg("alpha"), msg(str`${blend.alphaInt}, read as ${blend.alphaRead}`), "alpha", rgb]]
        : [...lines, [msg("result"), `${word(blend.alphaRemap)} + ${word(blend.addColour)}`, undefined, rgb]];
    }
  }
}
