// The table that the reader has chosen, made or measured for the current palette.
import type { Core } from "../engine/core.js";
import type { Formats, MadeTable, TableFit } from "../engine/formats/types.js";
import type { Assets, HighByte, Pane } from "../engine/types.js";
import type { Bench } from "./bench.js";
import { paletteOn, tablePicture } from "./previews.js";
import { remembered } from "./remember.js";

export interface ChosenTable extends MadeTable {
  highByte: HighByte;
  picture: Pane;
  /** How many rows and columns the operands can reach. */
  side: number;
  /** Only an opened table is fitted. */
  fit?: TableFit;
  /** What figures and the C header need to use it. The glow's table is theirs already. */
  assets: Assets;
}

const last = remembered<ChosenTable>();

export function chosenTable(core: Core, formats: Formats, bench: Bench): ChosenTable {
  const { kind, weight, highBytes } = bench.table;
  const highByte = highBytes[kind];
  const palette = paletteOn(core, bench);
  const scene = bench.figures.scene.params;
  return last([bench.files, bench.table, palette, scene.palette, scene.shine], () => {
    const opened = bench.files.table?.data as Uint8Array<ArrayBuffer>;
    const fit = kind === "opened" ? formats.fitTable(palette, opened) : undefined;
    const made =
      kind === "opened"
        ? { ...(fit as TableFit), table: opened }
        : formats.makeTable(palette, { blend: kind, highByte, weight: weight / 100, scene });
    const assets = kind === "glow" ? bench.art : { ...bench.art, palette, table: made.table, highByte };
    const side = kind === "glow" ? 256 : palette.length / 3;
    return { ...made, fit, side, highByte, assets, picture: tablePicture(core, palette, made.table) };
  });
}
