// Works out what a file holds, and turns that into assets.

import { type FileKind, type Formats, loadFormats, type OpenedPalette } from "../../engine/formats/index.js";
import { checkFileSize, refuseFile } from "../../engine/formats/limits.js";
import type { DecodedPicture } from "../../engine/formats/types.js";
import type { SketchFile } from "../../figures/sketch/tracing/files.js";
import { textOf } from "../../platform/file-text.js";
import { t } from "../../platform/i18n/page.js";
import { decodePicture, decodeToFit, type FittablePicture, type KnownFile, notAPicture } from "./decode.js";
import type { ArtReading, OpenedFile, Role, Slot } from "./slots.js";

/** Something in a file that can go in the workspace. A game's file holds several. */
export interface Find {
  name: string;
  /** Where it seems to belong. */
  role: Role;
  /** Every role that it may be offered for. */
  uses: Role[];
  /** Neither the reader nor the format has said where it belongs. */
  isGuess?: boolean;
  /** It is all one colour, so it was probably opened by mistake. */
  isBlank?: boolean;
  /** Fails with an Error that names the file and the cause. */
  read(role: Role): ArtReading | Promise<ArtReading>;
}

/** What is known of a file's role before it is read. */
interface Hints {
  /** Where the reader wants it. Without one, the file's content chooses. */
  role?: Role;
  /** Where a file of this name is now, of which this is likely a new version. */
  formerRole?: Role;
  /** For a picture that is neither a swatch nor tiny. */
  pictureRole: Role;
}

const PICTURE_USES: Role[] = ["sketch", "palette", "background", "footprint", "ground"];
const TABLE_BYTES = 65_536;
const LARGEST_GUESSED_FOOTPRINT = 64;
/** The levels by which a JPEG may vary within one colour. */
const NOISE = 24;

// Names decide only what content leaves open, and which reader explains a failure.
const TEXT_NAME = /\.(gpl|hex|txt|psppalette)$/i;
const PICTURE_NAME = /\.(png|gif|jpe?g|webp|avif|bmp)$/i;
const TABLE_NAME = /tinttab|tranmap|xlatab/i;
const SWATCH_NAME = /palette|swatch/i;

const isUniform = (data: Uint8Array | Uint8ClampedArray, stride: number): boolean =>
  data.every((value, i) => value === data[i % stride]);

const fromPalette = (name: string, { rgb, format, notes }: OpenedPalette): OpenedFile => ({
  name,
  format,
  notes,
  data: rgb,
});

export function importPalette(
  formats: Formats,
  bytes: Uint8Array<ArrayBuffer>,
  name: string,
  sixBit = true,
): OpenedFile {
  const palette = formats.readPalette(bytes, name, { sixBit });
  return { ...fromPalette(name, palette), raw: palette.mayBeSixBit ? { bytes, sixBit } : undefined };
}

const sure = (name: string, role: Role, read: Find["read"]): Find => ({ name, role, uses: [role], read });

const importSketch = (file: File): Promise<SketchFile> =>
  import("../../figures/sketch/tracing/index.js")
    .then(({ readSketchFile }) => readSketchFile(t, file))
    .catch(({ message }) => refuseFile(file.name, message));

/** An SVG, or a sketch that was too long for a link. */
function isForSketch({ name }: File, bytes: Uint8Array): boolean {
  const start = textOf(bytes.subarray(0, 4096));
  return /\.svgz?$/i.test(name) || /^\s*(figure=sketch&|(<.*)?<svg[\s>])/is.test(start);
}

const tableFind = (formats: Formats, bytes: Uint8Array, name: string): Find =>
  sure(name, "table", () => ({ name, notes: [], data: formats.readTable(bytes, name) }));

const innerTables = (formats: Formats, { tables }: FileKind, fileName: string): Find[] =>
  tables.map(({ name, bytes }) => tableFind(formats, bytes, t`${fileName}’s ${name}`));

async function importPicture(
  formats: Formats,
  file: KnownFile,
  slot: Slot,
  decoded?: FittablePicture,
): Promise<OpenedFile> {
  const { bytes, name } = file;
  if (slot === "palette")
    return fromPalette(
      name,
      formats.readColourTable(bytes, name) ?? formats.readSwatch(await decodePicture(file), name),
    );
  const { picture, width, height } = decoded ?? (await decodeToFit(formats, file));
  const size: OpenedFile["size"] = [width, height];
  if (slot === "footprint") {
    const { texels, notes } = formats.fitFootprint(picture, name);
    return { name, size, notes, data: texels };
  }
  const { rgba, notes } = formats.fitScreen(picture, name);
  return { name, size, notes, data: rgba, ...(slot === "background" && { keepsColours: true }) };
}

/** A wordmark can have the shape of a strip, but not its plain squares. They may have lines between them. */
function isStripOfSquares({ data, width, height }: DecodedPicture): boolean {
  const side = Math.min(width, height);
  const isInner = (at: number): boolean => Math.abs((at % side) + 0.5 - side / 2) <= 0.3 * side;
  const middleOf = (at: number): number => at - (at % side) + (side >> 1);
  if ((width + height) % side !== 0 || width + height < 5 * side) return false;
  return data.every((value, i) => {
    const [x, y] = [(i >> 2) % width, Math.floor((i >> 2) / width)];
    return (
      !isInner(x) || !isInner(y) || Math.abs(value - data[4 * (middleOf(y) * width + middleOf(x)) + (i & 3)]) <= NOISE
    );
  });
}

/** A strip of squares is a swatch, a tiny picture a footprint, and any other is for what is showing. */
async function guessPicture(
  formats: Formats,
  given: File,
  file: KnownFile,
  { formerRole, pictureRole }: Hints,
): Promise<Find> {
  const decoded = await decodeToFit(formats, file);
  const [short, long] = [Math.min(decoded.width, decoded.height), Math.max(decoded.width, decoded.height)];
  const known =
    PICTURE_USES.find((use) => use === formerRole) ??
    (short === 1 || SWATCH_NAME.test(file.name) ? "palette" : undefined);
  const isTiny = long <= LARGEST_GUESSED_FOOTPRINT && (pictureRole !== "sketch" || long < 2 * short);
  const role = known ?? (isStripOfSquares(decoded.picture) ? "palette" : isTiny ? "footprint" : pictureRole);
  // If it cannot be traced, reading it again gives the cause.
  const traced = role === "sketch" ? await importSketch(given).catch(() => undefined) : undefined;
  return {
    name: file.name,
    role: traced?.isPhotograph ? "background" : role,
    uses: PICTURE_USES,
    isGuess: !known,
    isBlank: isUniform(decoded.picture.data, 4),
    read: (use) => (use === "sketch" ? (traced ?? importSketch(given)) : importPicture(formats, file, use, decoded)),
  };
}

/** A palette, or else a table, which is known by its size alone. */
function guessData(formats: Formats, { bytes, name, kind }: KnownFile): Find {
  try {
    const palette = importPalette(formats, bytes, name);
    return { ...sure(name, "palette", () => palette), isBlank: isUniform(palette.data, 3) };
  } catch (error) {
    if (!kind.name && !TEXT_NAME.test(name) && (bytes.length === TABLE_BYTES || TABLE_NAME.test(name)))
      return { ...tableFind(formats, bytes, name), isGuess: isUniform(bytes, 1) };
    if (!kind.name && PICTURE_NAME.test(name)) refuseFile(name, notAPicture());
    if (kind.name && !kind.holdsPalette) refuseFile(name, t`it is ${kind.name}, which the workbench does not read`);
    // A WAD may still have tables to give.
    return sure(name, "palette", () => Promise.reject(error));
  }
}

function findsFor(formats: Formats, file: KnownFile, slot: Slot): Find[] {
  const { bytes, name, kind } = file;
  if (slot === "table") {
    if (kind.tables.length > 0) return innerTables(formats, kind, name);
    if (kind.name) refuseFile(name, t`it is ${kind.name}, and holds no blend table`);
    return [tableFind(formats, bytes, name)];
  }
  const isPicture = slot !== "palette" || kind.browsers !== "none";
  return [
    sure(name, slot, () => (isPicture ? importPicture(formats, file, slot) : importPalette(formats, bytes, name))),
  ];
}

/** Rejects with an Error that names the file and the cause. */
export async function findsIn(given: File, hints: Hints): Promise<Find[]> {
  const { role } = hints;
  const { name } = given;
  checkFileSize(given.size, name);
  const bytes = new Uint8Array(
    await given.arrayBuffer().catch(() => refuseFile(name, t("it is a folder, or could not be read"))),
  );
  if (role === "sketch" || (!role && isForSketch(given, bytes)))
    return [sure(name, "sketch", () => importSketch(given))];
  const formats = await loadFormats().catch(({ message }) =>
    refuseFile(name, t`the file readers could not be fetched (${message}), so please open it again`),
  );
  const file = { bytes, name, kind: formats.identify(bytes, name) };
  if (role) return findsFor(formats, file, role);
  if (file.kind.browsers !== "none") return [await guessPicture(formats, given, file, hints)];
  return [guessData(formats, file), ...innerTables(formats, file.kind, name)];
}
