// Palettes inside pictures, games' files and swatch libraries.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";
import { colourOf, pictureOf, randomPalette } from "./support/art.js";
import * as make from "./support/files.js";
import { decodePng, formats } from "./support/private.js";

const read = (bytes, name = "unnamed") => engine.readPalette(Buffer.from(bytes, "latin1"), name);
const coloursIn = async (bytes, name) => [...(await read(bytes, name)).rgb];

/** 119 colours, repeated to fill 256 entries. */
const TABLE = Array.from({ length: 256 }, (_, i) => colourOf(randomPalette(1, 119), i % 119));
const SIXTEEN = TABLE.slice(100, 116);
const widened = (levels) => [...levels].map((level) => (level << 2) | (level >> 4));
const { palette: newChunk, old: oldChunk } = make.asepriteChunks;

test("an indexed picture gives its own table, with order, repeats and unused entries", async () => {
  const writers = [
    ["png", make.indexedPng],
    ["gif", make.gif],
    ["gif", (colours) => make.gif([], colours)],
    ["gif", (colours) => make.gif(TABLE.slice(0, 4), colours)],
    ["bmp", make.bmp],
    ["bmp", (colours) => make.bmp(colours, { declared: 0 })],
    ["bmp", (colours) => make.bmp(colours, { os2: true })],
    ["pcx", make.pcx],
    ["pcx", (colours) => Buffer.concat([make.pcx(colours), Buffer.alloc(90, 0x1a)])],
    ["lbm", make.lbm],
    ["lbm", (colours) => make.lbm(colours, "ILBM")],
    ["aseprite", (colours) => make.aseprite(oldChunk(TABLE.slice(0, 2)), newChunk(colours))],
    ["aseprite", (colours) => make.aseprite([0x2007, [1, 0]], oldChunk(colours))],
  ];
  for (const [format, write] of writers) {
    for (const colours of [TABLE, SIXTEEN])
      assert.deepEqual(
        await read(write(colours)),
        { rgb: Uint8Array.from(colours.flat()), format, notes: [] },
        `${write}`,
      );
  }
  const sixBit = SIXTEEN.map((colour) => colour.map((level) => level >> 2));
  assert.deepEqual(await coloursIn(make.aseprite(oldChunk(sixBit, 0x11))), widened(sixBit.flat()));
});

test("a PCX that is cut short is refused, even where a pixel looks like its table's marker", async () => {
  const whole = make.pcx(TABLE);
  for (let length = 1; length < whole.length; length++)
    await assert.rejects(read(whole.subarray(0, length), "a.pcx"), /^Error: a\.pcx/, `cut at ${length}`);
});

test("a PNG of any depth and colour type has the pixels that it states", () => {
  const pixels = (png) => [...decodePng(make.rawPng({ width: 2, ...png }), "a.png").data];
  assert.deepEqual(
    pixels({ type: 0, depth: 2, rows: [[0b0111_0000]], tRNS: [0, 3] }),
    [85, 85, 85, 255, 255, 255, 255, 0],
  );
  assert.deepEqual(pixels({ type: 0, depth: 16, rows: [[1, 2, 1, 3]], tRNS: [1, 3] }), [1, 1, 1, 255, 1, 1, 1, 0]);
  assert.deepEqual(pixels({ type: 2, rows: [[1, 2, 3, 4, 5, 6]], PLTE: [9, 9, 9] }), [1, 2, 3, 255, 4, 5, 6, 255]);
  assert.deepEqual(
    pixels({ type: 3, depth: 1, rows: [[0x80]], PLTE: [1, 2, 3, 4, 5, 6], tRNS: [7] }),
    [4, 5, 6, 255, 1, 2, 3, 7],
  );
  assert.deepEqual(pixels({ type: 4, rows: [[1, 2, 3, 4]] }), [1, 1, 1, 2, 3, 3, 3, 4]);
  assert.deepEqual(pixels({ type: 6, rows: [[201, 77, 3, 1, 5, 6, 7, 8]] }), [201, 77, 3, 1, 5, 6, 7, 8]);
});

test("a swatch gives each visible colour once, in reading order, and says when it merges repeats", async () => {
  const strip = (entries) =>
    pictureOf(8 * entries.length, 8, (x) => (entries[x >> 3] < 0 ? [9, 9, 9, 0] : TABLE[entries[x >> 3]]));
  const plain = formats.readSwatch(strip([-1, 0, 1, 2]), "a.png");
  assert.deepEqual([[...plain.rgb], plain.notes], [TABLE.slice(0, 3).flat(), []]);
  assert.match(formats.readSwatch(strip([0, 0, 1, 1]), "a.png").notes[0], /its 4 squares give 2 colours/);
  const { rgb, format, notes } = await read(make.rawPng({ width: 256, type: 2, rows: [TABLE.flat()] }));
  assert.deepEqual([[...rgb], format], [TABLE.slice(0, 119).flat(), "swatch"]);
  assert.match(notes[0], /Repeats are merged: its 256 pixels give 119 colours/);
  assert.throws(
    () =>
      formats.readSwatch(
        pictureOf(30, 10, (x, y) => [x, y, 0]),
        "a.png",
      ),
    /a\.png: it has 300 colours/,
  );
});

test("Adobe's colour models come out as sRGB, with a note where that is a conversion", async () => {
  // Under D50, sRGB's red is L 54.29, a 80.81, b 69.89, and its middle grey 119 is L 50.
  const wanted = [255, 128, 0, 51, 51, 51, 0, 102, 204, 255, 0, 0, 119, 119, 119];
  const ase = await read(
    make.ase([
      ["RGB ", 1.5, 128 / 255, Number.NaN],
      ["Gray", 0.2],
      ["CMYK", 1, 0.5, 0, 0.2],
      ["LAB ", 0.5429, 80.81, 69.89],
      ["LAB ", 0.5, 0, 0],
    ]),
  );
  assert.deepEqual([...ase.rgb], wanted);
  assert.match(ase.notes.join(), /CMYK.*Lab/);
  const swatches = [
    [0, 0xff00, 0x8080, 0],
    [8, 8000],
    [2, 0, 32768, 65535, 52428],
    [7, 5429, 8081, 6989],
    [7, 5000, 0, 0],
    [1, 38229, 65535, 52428],
    [7, 2957, 6829, -11203],
  ];
  for (const versions of [[1], [2], [1, 2]])
    assert.deepEqual(await coloursIn(make.aco(swatches, versions), "a.aco"), [...wanted, 0, 102, 204, 0, 0, 255]);
});

const cells = (seed) => Buffer.from(randomPalette(seed, 21_846).subarray(0, 65_536));
const tablesIn = (bytes) =>
  formats.identify(bytes, "game").tables.map((table) => [table.name, Buffer.from(table.bytes)]);

test("a WAD gives its last PLAYPAL and its blend tables", async () => {
  const playpal = randomPalette(2, 14 * 256);
  const lumps = [
    ["PLAYPAL", randomPalette(3, 256)],
    ["TRANMAP", cells(4)],
    ["PLAYPAL", playpal],
    ["PLAYPAL2", cells(5)],
    ["TINTTAB", cells(6)],
  ];
  for (const kind of ["IWAD", "PWAD"]) {
    const { rgb, format } = await read(make.wad(lumps, kind));
    assert.deepEqual([rgb, format], [playpal.slice(0, 768), "wad"]);
    assert.deepEqual(tablesIn(make.wad(lumps, kind)), [lumps[4], lumps[1]]);
  }
});

test("Build's PALETTE.DAT gives its 6-bit palette and its table, with or without spare bytes", async () => {
  const sixBit = randomPalette(7, 256).map((level) => level >> 2);
  for (const spare of [0, 8192]) {
    const bytes = make.buildPalette(sixBit, cells(8), spare);
    assert.deepEqual(await coloursIn(bytes, "PALETTE.DAT"), widened(sixBit));
    assert.deepEqual(tablesIn(bytes), [["translucency table", cells(8)]]);
  }
  const early = Buffer.concat([sixBit, Buffer.alloc(32 * 256 + 32_640)]);
  assert.deepEqual([await coloursIn(early), tablesIn(early)], [widened(sixBit), []]);
});

test("a blend table is no picture, whatever its first cells spell", () => {
  for (const start of ["\xff\xd8\xff", "\n\x05\x01\x08", "\0\0\x01\0", "\xff\n", "BM"])
    assert.equal(formats.identify(Buffer.concat([Buffer.from(start, "latin1"), cells(9)], 65_536), "a.lmp").name, "");
});

test("a file that gives no palette is named for what it is", async () => {
  for (const [bytes, cause, name] of [
    ["\0\0\0\x18ftypheic\0\0\0\0", /it is a HEIC picture, which is not read/],
    ["II*\0\x08\0\0\0", /a TIFF picture/],
    ["8BPS\0\x01", /a Photoshop document/],
    ["\0\0\x02\0\0\0", /a TGA picture/, "a.tga"],
    ["PK\x03\x04", /a ZIP archive/],
    ["<svg></svg>", /an SVG drawing/],
    ["\xff\xd8\xff\xe0", /a JPEG picture/],
    [make.pcx([]), /a PCX picture with no colour table/],
    [make.lbm([]), /an LBM picture with no colour table/],
    [make.wad([["MAP01", []]]), /a WAD with no PLAYPAL/],
    [make.wad([["PLAYPAL", [1, 2, 3]]]), /PLAYPAL has 3 bytes/],
    [make.wad([["PLAYPAL", TABLE.flat()]]).subarray(0, 790), /list of lumps, so it may be cut short/],
    [make.aco([[0], [3]]), /colour number 2 is not in RGB/],
    [make.aco(Array(300).fill([0])), /300 colours/],
    [make.aseprite(newChunk([...TABLE, ...SIXTEEN])), /272 colours/],
    [make.rawPng({ width: 9000, height: 9000, type: 2, rows: [] }), /9000 x 9000.*64 megapixels/],
    [make.rawPng({ width: 2, height: 2, type: 2, rows: [[1, 2, 3, 4, 5, 6]] }), /cut short or damaged/],
  ])
    await assert.rejects(read(bytes, name), cause);
});
