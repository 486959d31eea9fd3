import { grouped } from "../element/format.js";
import type { View } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { type Exposure, type GlowTrace, glowControls, glowStory, orbit } from "./shared/glow.js";

export const view: View<"intro", Exposure & { stamps: number }, GlowTrace> = {
  title: "Light from a table",
  basis: ["ours", "The reported method with our own art: not a frame of the original."],
  probe: { pane: "picture", x: 140, y: 142 },
  controls: {
    tick: { label: "Time", primary: true },
    yaw: glowControls.yaw,
    pitch: glowControls.pitch,
  },
  stage: (figure) =>
    figure.pane("picture", msg("A spark draws a knot of light over a star, and the knot unravels into the title"), {
      ...orbit(figure),
      bare: true,
    }),
  summary: ({ measured }) =>
    msg(
      str`${grouped(measured.stamps)} stamps light ${grouped(measured.lit)} pixels. Drag to turn the curve; point at a pixel to see its arithmetic.`,
    ),
  story: ({ traced }) => glowStory(traced),
};
