// Files out.

import { counted } from "../element/format.js";
import type { Core } from "../engine/core.js";
import { loadFormats, type PaletteFormat } from "../engine/formats/index.js";
import { figures } from "../generated/figures.js";
import { download } from "../share/download.js";
import type { Bench } from "./bench.js";
import { chosenTable } from "./chosen-table.js";
import { cHeader } from "./header.js";
import { paletteOn } from "./previews.js";

export type Export = PaletteFormat | "table" | "header";

interface Written {
  name: string;
  content: BlobPart;
  about: string;
}

async function paletteFile(core: Core, bench: Bench, format: PaletteFormat): Promise<Written> {
  const palette = paletteOn(core, bench);
  const { bytes, extension } = (await loadFormats()).writePalette(palette, format);
  const remark = extension === "act" ? " It is an Adobe table, since 768 bare bytes would not read back the same." : "";
  return {
    name: `glowtable-palette.${extension}`,
    content: bytes,
    about: `${counted(palette.length / 3, "colour")}.${remark}`,
  };
}

async function tableFile(core: Core, bench: Bench): Promise<Written> {
  const { table, highByte } = chosenTable(core, await loadFormats(), bench);
  const { kind, weight } = bench.table;
  const name = `glowtable-${kind}${kind === "translucent" ? `-${weight}` : ""}-${highByte}-high.lmp`;
  return { name, content: table, about: "65,536 bytes." };
}

async function headerFile(core: Core, bench: Bench): Promise<Written> {
  const { table, highByte } = chosenTable(core, await loadFormats(), bench).assets;
  bench.pause();
  const [scene, explosion] = [bench.figures.scene.params, bench.figures.explosion.params];
  const fileNames = Object.values(bench.files).flatMap((file) => file?.name ?? []);
  const isOnScreen = scene.layer === "final" && explosion.wipe === figures.explosion.params.wipe.max;
  return {
    name: "glowtable.h",
    content: cHeader(core, { scene, explosion, assets: { ...bench.art, table, highByte }, fileNames }),
    about: `it draws the two frames now paused on screen${isOnScreen ? "" : ", as the glow’s final layer and with no wipe"}.`,
  };
}

/** Resolves to a sentence on what was saved. */
export async function save(core: Core, bench: Bench, what: Export): Promise<string> {
  const { name, content, about } = await (what === "header"
    ? headerFile(core, bench)
    : what === "table"
      ? tableFile(core, bench)
      : paletteFile(core, bench, what));
  download(name, content);
  return `Saved ${name}: ${about}`;
}
