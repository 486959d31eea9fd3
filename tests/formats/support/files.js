// Files of other programs, laid out from their published descriptions. Colours are `[r, g, b]`.
import { crc32, deflateSync } from "node:zlib";

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, "latin1")));
const big = (size, ...values) =>
  values.flatMap((value) => Array.from({ length: size }, (_, i) => (value >> (8 * (size - 1 - i))) & 255));
const little = (size, ...values) => values.flatMap((value) => big(size, value).reverse());
const padded = (bytes, length) => Buffer.concat([Buffer.from(bytes)], length);
const utf16 = (name) => Buffer.from(`${name}\0`, "utf16le").swap16();

const pngChunk = (name, data) => join(big(4, data.length), name, data, big(4, crc32(join(name, data))));

/** `rows` are the packed bytes of each row. `chunks` go before them, by name. */
export const rawPng = ({ width, depth = 8, type, interlace = 0, rows, height = rows.length, ...chunks }) =>
  join(
    "\x89PNG\r\n\x1a\n",
    pngChunk("IHDR", [...big(4, width, height), depth, type, 0, 0, interlace]),
    ...Object.entries(chunks).map(([name, data]) => pngChunk(name, data)),
    pngChunk("IDAT", deflateSync(join(...rows.flatMap((row) => [[0], row])))),
    pngChunk("IEND", []),
  );

/** These pictures are one pixel of entry 1, so every other entry is unused. */
export const indexedPng = (colours) => rawPng({ width: 1, type: 3, PLTE: colours.flat(), rows: [[1]] });

export function gif(globalTable, localTable = []) {
  const flags = (table) => (table.length > 0 ? 0x80 | (Math.log2(table.length) - 1) : 0);
  return join(
    "GIF89a",
    [...little(2, 1, 1), flags(globalTable), 0, 0],
    globalTable.flat(),
    "!\xfe\x03,,,\0,",
    [...little(2, 0, 0, 1, 1), flags(localTable)],
    localTable.flat(),
    "\x02\x02\x4c\x01\0;",
  );
}

/** One row of 32-bit pixels, each `[r, g, b, a]`. */
export function trueColourBmp(pixels) {
  const masks = little(4, 0xff, 0xff00, 0xff_0000, 0xff00_0000);
  const header = padded(
    [...little(4, 108, pixels.length, 1), ...little(2, 1, 32), ...little(4, 3, 0, 0, 0, 0, 0), ...masks],
    108,
  );
  return join("BM", little(4, 122 + 4 * pixels.length, 0, 122), header, pixels.flat());
}

export function bmp(colours, { os2 = false, declared = colours.length } = {}) {
  const header = os2
    ? [...little(4, 12), ...little(2, 1, 1, 1, 8)]
    : [...little(4, 40, 1, 1), ...little(2, 1, 8), ...little(4, 0, 4, 0, 0, declared, 0)];
  const table = colours.flatMap(([r, g, b]) => (os2 ? [b, g, r] : [b, g, r, 0]));
  const start = 14 + header.length + table.length;
  return join("BM", little(4, start + 4, 0, start), header, table, [1, 0, 0, 0]);
}

/** Sixteen colours go in the header, and 256 after the pixels. Without colours it has 24 bits a pixel. */
export function pcx(colours) {
  const [depth, planes] = { 0: [8, 3], 16: [1, 4], 256: [8, 1] }[colours.length];
  const inHeader = padded(depth === 1 ? colours.flat() : [], 48);
  const header = join([10, 5, 1, depth], little(2, 0, 0, 1, 0, 72, 72), inHeader, [0, planes], little(2, 2, 1));
  return join(padded(header, 128), "\xc2\x0c".repeat(planes), colours.length === 256 ? [12, ...colours.flat()] : []);
}

export function lbm(colours, form = "PBM ") {
  const chunk = (name, data) => join(name, big(4, data.length), data, data.length % 2 ? [0] : []);
  const header = [...big(2, 2, 1, 0, 0), 8, 0, 0, 0, 0, 0, 5, 6, ...big(2, 320, 200)];
  const table = colours.length > 0 ? chunk("CMAP", colours.flat()) : [];
  return chunk("FORM", join(form, chunk("BMHD", header), chunk("ANNO", "odd"), table, chunk("BODY", [1, 1])));
}

export const asepriteChunks = {
  palette: (colours) => [
    0x2019,
    join(
      little(4, colours.length, 0, colours.length - 1, 0, 0),
      ...colours.map((colour, i) => (i === 1 ? join([1, 0], colour, [255, 3, 0], "red") : [0, 0, ...colour, 255])),
    ),
  ],
  old: (colours, type = 4) => [type, [1, 0, 0, colours.length & 255, ...colours.flat()]],
};

export function aseprite(...chunks) {
  const body = join(...chunks.map(([type, data]) => join(little(4, data.length + 6), little(2, type), data)));
  const frame = join(little(4, body.length + 16), little(2, 0xf1fa, chunks.length, 100, 0, 0, 0), body);
  return join(padded([...little(4, frame.length + 128), ...little(2, 0xa5e0, 1, 1, 1, 8)], 128), frame);
}

/** Each swatch is `[model, ...values]`. They sit in a group. */
export function ase(swatches) {
  const block = (type, data) => join(big(2, type), big(4, data.length), data);
  const named = (name) => join(big(2, name.length + 1), utf16(name));
  const floats = (values) => Buffer.from(Float32Array.from(values).buffer).swap32();
  return join(
    "ASEF",
    [...big(2, 1, 0), ...big(4, swatches.length + 2)],
    block(0xc001, named("Dusk")),
    ...swatches.map(([model, ...values]) => block(1, join(named("é"), model, floats(values), [0, 2]))),
    block(0xc002, []),
  );
}

/** Each swatch is `[model, ...words]`. Photoshop writes both versions, one after the other. */
export const aco = (swatches, versions = [1, 2]) =>
  join(
    ...versions.flatMap((version) => [
      big(2, version, swatches.length),
      ...swatches.map((words) => join(padded(big(2, ...words), 10), version === 2 ? join(big(4, 2), utf16("é")) : [])),
    ]),
  );

/** Each lump is `[name, bytes]`. */
export function wad(lumps, kind = "PWAD") {
  let end = 12;
  const directory = lumps.map(([name, { length }]) => {
    end += length;
    return join(little(4, end - length, length), padded(name, 8));
  });
  return join(kind, little(4, lumps.length, end), ...lumps.map(([, bytes]) => bytes), ...directory);
}

export const buildPalette = (sixBit, table, spare = 0) =>
  join(sixBit, little(2, 32), Buffer.alloc(32 * 256, 200), table, Buffer.alloc(spare));
