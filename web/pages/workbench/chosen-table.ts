// The table that the reader has chosen, made or measured for the current palette.

import type { Formats, MadeTable, TableFit } from "../../engine/formats/types.js";
import type { Renderers } from "../../engine/renderers.js";
import type { Assets, HighByte, Pane } from "../../engine/types.js";
import { coloursOn, memoized, tablePicture } from "./previews.js";
import type { Workspace } from "./workspace.js";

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

const last = memoized<ChosenTable>();

export function chosenTable(renderers: Renderers, formats: Formats, workspace: Workspace): ChosenTable {
  const { kind, weight, highBytes } = workspace.table;
  const highByte = highBytes[kind];
  const { palette, pictureColours } = coloursOn(renderers, workspace);
  const scene = workspace.figures.scene.params;
  return last([workspace.files, workspace.table, pictureColours], () => {
    const opened = workspace.files.table?.data as Uint8Array<ArrayBuffer>;
    const fit = kind === "opened" ? formats.fitTable(palette, opened) : undefined;
    const made =
      kind === "opened"
        ? { ...(fit as TableFit), table: opened }
        : formats.makeTable(palette, { blend: kind, highByte, weight: weight / 100, scene, pictureColours });
    const assets = kind === "glow" ? workspace.art : { ...workspace.art, palette, table: made.table, highByte };
    const side = kind === "glow" ? 256 : palette.length / 3;
    return { ...made, fit, side, highByte, assets, picture: tablePicture(renderers, palette, made.table) };
  });
}
