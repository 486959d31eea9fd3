import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/intro.js";
import { foregroundLine, glowControls, orbit, pixelCount, selectionLines, stampTable } from "./shared/glow.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Light from a table"),
  basis: "ours",
  credit: msg("The reported method with our own art: not a frame of the original."),
  plays: true,
  probe: { pane: "picture", x: 140, y: 142 },
  controls: {
    tick: { label: msg("Time"), primary: true },
    yaw: glowControls().yaw,
    pitch: glowControls().pitch,
  },
  stage: (figure) =>
    figure.pane("picture", msg("A spark draws a knot of light over a star, and the knot unravels into the title"), {
      ...orbit(figure),
      bare: true,
    }),
  summary: ({ measured }) =>
    msg(
      str`Stamps: ${grouped(measured.stamps)}, which light ${pixelCount(measured.lit)}. Drag to turn the curve; point at a pixel to see its arithmetic.`,
    ),
  story: ({ traced }) => [foregroundLine(traced), ...selectionLines(traced)],
  table: ({ traced }) => stampTable(traced),
}));
