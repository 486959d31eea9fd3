// Files out.

import { counted } from "../element/format.js";
import type { Core } from "../engine/core.js";
import { loadFormats, type PaletteFormat } from "../engine/formats/index.js";
import { figures } from "../generated/figures.js";
import { download } from "../share/download.js";
import { lookupTable, vgaPalette } from "../share/glow-files.js";
import type { Bench } from "./bench.js";
import { chosenTable } from "./chosen-table.js";
import { cHeader } from "./header.js";
import { glowInputs } from "./kernel-inputs.js";
import { paletteOn } from "./previews.js";

export type Export = PaletteFormat | "table" | "header" | "lookup" | "vga";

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

const lookupFile = (core: Core, { art, figures }: Bench): Written => ({
  name: "glowtable-lookup.bin",
  content: lookupTable(glowInputs(core, figures.scene.params, art)),
  about: "65,536 indices, addressed by (foreground << 8) | secondary.",
});

const vgaFile = (core: Core, { art, figures }: Bench): Written => ({
  name: "glowtable-vga.pal",
  content: vgaPalette(glowInputs(core, figures.scene.params, art)),
  about: "256 entries of red, green and blue, from 0 to 63.",
});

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
  const write = { header: headerFile, table: tableFile, lookup: lookupFile, vga: vgaFile }[what as string];
  const { name, content, about } = await (write?.(core, bench) ?? paletteFile(core, bench, what as PaletteFormat));
  download(name, content);
  return `Saved ${name}: ${about}`;
}
