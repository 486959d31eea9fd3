import { t } from "../../platform/i18n/page.js";
import { checkAsset, HIGH_BYTES } from "../assets.js";
import { checkChoice, checkInteger, refuse } from "../checks.js";
import { spec as sceneSpec } from "../generated/figures/scene.js";
import { type Borrowed, parseJson } from "../runtime.js";
import type { Pane } from "../types.js";
import { checkFile, refuseFile } from "./limits.js";
import type { FormatsModule } from "./module.js";
import type { Blend, Formats, TableErrors, TableFit } from "./types.js";

/** In the order of the C++ `Blend`. */
const BLENDS: readonly Blend[] = ["glow", "translucent", "additive", "screen", "multiply"];

const mapFrom = (bytes: Borrowed): Pane => ({ width: 256, height: 256, rgba: new Uint8ClampedArray(bytes) });

export const tables = (module: FormatsModule): Pick<Formats, "readTable" | "makeTable" | "fitTable"> => ({
  readTable(given, fileName) {
    const bytes = checkFile(given, fileName);
    if (bytes.length !== 65_536)
      refuseFile(fileName, t`a blend table has exactly 65536 bytes, and this file has ${bytes.length}`);
    return new Uint8Array(bytes);
  },

  makeTable(palette, { blend, highByte, weight = 0.5, scene = {}, pictureColours = [] }) {
    checkAsset("palette", "palette", palette);
    const kind = checkChoice("blend", blend, BLENDS);
    checkChoice("highByte", highByte, HIGH_BYTES);
    if (!(weight >= 0 && weight <= 1)) refuse("weight", "a number from 0 to 1", weight);
    const specs = sceneSpec.params;
    const scheme = checkChoice("scene.palette", scene.palette ?? specs.palette.default, specs.palette.choices);
    const shine = checkInteger("scene.shine", scene.shine ?? specs.shine.default, specs.shine);
    return module.call([palette, Uint8Array.from(pictureColours.flat())], (exports) => ({
      ...parseJson<TableErrors>(exports.makeTable(kind, highByte === "source", weight, scheme, shine)),
      errorMap: mapFrom(exports.attachment(0)),
      table: exports.attachment(1).slice(),
    }));
  },

  fitTable(palette, table) {
    checkAsset("palette", "palette", palette);
    checkAsset("table", "table", table);
    return module.call([palette, table], (exports) => ({
      ...parseJson<TableFit>(exports.fitTable()),
      errorMap: mapFrom(exports.attachment(0)),
    }));
  },
});
