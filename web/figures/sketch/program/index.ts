// A sketch as a C program. It shares four headers with the C++; data.h and rules.h are written here.
import { strToU8, zipSync } from "fflate";
import trig from "../../../../cpp/core/trig.h?raw";
import waves from "../../../../cpp/glow/waves.h?raw";
import arithmetic from "../../../../cpp/rules/arithmetic.h?raw";
import motion from "../../../../cpp/sketch/motion.h?raw";
import licence from "../../../../LICENSE?raw";
import type { FrameRequest, Renderer } from "../../../engine/frame.js";
import type { SketchInputs } from "../../../engine/kernel-inputs.js";
import { array } from "../../../platform/c-source.js";
import type { Values } from "../types.js";
import main from "./main.c?raw";
import readme from "./README.txt?raw";
import { rulesSource } from "./rules.js";
import source from "./sketch.c?raw";
import header from "./sketch.h?raw";

const ROWS_IN_USE = 64;

/** Comments for our linter mean nothing to the reader. */
const withoutToolMarks = (text: string): string => text.replace(/^\/\* NOLINT.*\n\n/gm, "");

/** The reader's background: as the indices of its colours, or as its brightness and its opacity. */
function ownBackground(renderer: Renderer, { assets }: FrameRequest, inputs: SketchInputs): string[] {
  if (inputs.pictureColours.length > 0) {
    const about = "Your background. Each of its colours has a column of the table.";
    return ["#define SKETCH_HAS_COLOURS", array(about, "unsigned char picture_index[SKETCH_PIXELS]", inputs.secondary)];
  }
  const rgba = assets?.background;
  if (!rgba) return [];
  const background = rgba.map((byte, i) => (i % 4 === 3 ? 255 : byte));
  const { secondary } = renderer(
    { params: { backdrop: 100 }, assets: { background } },
    (frame) => frame.kernelInputs() as unknown as SketchInputs,
  );
  return [
    "#define SKETCH_HAS_PICTURE",
    array("Your background's brightness.", "unsigned char picture_level[SKETCH_PIXELS]", secondary),
    array(
      "Its opacity.",
      "unsigned char picture_alpha[SKETCH_PIXELS]",
      rgba.filter((_, i) => i % 4 === 3),
    ),
  ];
}

function dataSource(renderer: Renderer, request: FrameRequest, inputs: SketchInputs): string {
  const { background, backdrop } = request.params as Values;
  return [
    "/* Your sketch's path and tables. sketch.c includes this. */",
    `/* One of the shapes in waves.h. */\n#define SKETCH_BACKGROUND ${background}`,
    `/* The background's strength, in percent. */\n#define SKETCH_BACKDROP ${backdrop}`,
    `/* motion.h names each member. */\nstatic const SketchMotion motion = {${inputs.motion.join(", ")}};`,
    array("x, y, heading.", "SketchPoint path[]", inputs.points.length > 0 ? inputs.points : [[0, 0, 0]]),
    array("32 rows of 32 texels.", "unsigned char footprint[1024]", inputs.texture),
    array(
      "Palette entries, addressed by (foreground << 8) | secondary. No stamp reaches past row 63.",
      `unsigned char lookup[${ROWS_IN_USE} * 256]`,
      inputs.lookup.slice(0, ROWS_IN_USE * 256),
    ),
    array("8-bit r, g, b.", "unsigned char sketch_palette[256][3]", inputs.palette).replace("static ", ""),
    ...ownBackground(renderer, request, inputs),
  ].join("\n\n");
}

export function programZip(renderer: Renderer, request: FrameRequest): Uint8Array<ArrayBuffer> {
  const inputs = renderer(request, (frame) => frame.kernelInputs() as unknown as SketchInputs);
  const files = {
    "README.txt": readme,
    "LICENSE.txt": licence,
    "main.c": main,
    "sketch.h": header,
    "sketch.c": source,
    "motion.h": withoutToolMarks(motion),
    "waves.h": withoutToolMarks(waves),
    "arithmetic.h": withoutToolMarks(arithmetic),
    "trig.h": withoutToolMarks(trig),
    "rules.h": rulesSource(request.params as Values, inputs.rules),
    "data.h": `${dataSource(renderer, request, inputs)}\n`,
  };
  const entries = Object.entries(files).map(([name, text]) => [`glowtable-sketch/${name}`, strToU8(text)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
