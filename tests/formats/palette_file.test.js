import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";
import { randomPalette } from "./support/art.js";
import { DUSK, fixture } from "./support/palettes.js";
import { formats } from "./support/private.js";

const TEXTS = {
  "dusk.gpl": "gpl",
  "dusk-alpha.gpl": "gpl",
  "dusk.pal": "jasc",
  "dusk.hex": "hex",
  "dusk.txt": "paint.net",
  "dusk.map": "map",
};
const BINARIES = {
  "dusk.act": "act",
  "dusk-riff.pal": "riff",
  ...Object.fromEntries(["png", "gif", "bmp", "lbm", "aseprite", "ase", "aco"].map((kind) => [`dusk.${kind}`, kind])),
};
const UNENDED = "The last line has no line end, so its colour may be cut short.";
const read = (contents, name) => engine.readPalette(Buffer.from(contents), name);
const coloursIn = async (contents, name) => [...(await read(contents, name)).rgb];

for (const [name, format] of Object.entries({ ...TEXTS, ...BINARIES })) {
  test(`${name} is read as ${format}`, async () => {
    const notes = name.includes("alpha") ? ["Alpha values are ignored: every entry of a palette is opaque."] : [];
    assert.deepEqual(await read(fixture(name), name), { rgb: Uint8Array.from(DUSK), format, notes });
    assert.deepEqual(await coloursIn(fixture(name), name.toUpperCase()), DUSK);
  });

  test(`${name}, cut anywhere, is refused by name or gives only colours that it holds in full`, async () => {
    const bytes = fixture(name);
    for (let length = 0; length < bytes.length; length++) {
      // Without its count, an Adobe table is a whole one of 256 colours.
      if (length === 768) continue;
      const { rgb, notes } = await read(bytes.subarray(0, length), name).catch((error) => {
        assert.ok(error.message.startsWith(name), error.message);
        return { rgb: [], notes: [] };
      });
      const certain = [...rgb].slice(0, notes.includes(UNENDED) ? -3 : undefined);
      assert.deepEqual(certain, DUSK.slice(0, certain.length), `cut at ${length}`);
    }
  });
}

test("a cut inside the last colour is named, and a last line that must be whole is not", async () => {
  for (const [name, start, lost] of [
    ["a.gpl", "GIMP Palette\n1 2 3\n4 5 11", "7"],
    ["a.pal", "JASC-PAL\n0100\n2\n1 2 3\n4 5 7", "0"],
    ["a.map", "1 2 3\n4 5 2", "55"],
    ["a.hex", "#1a1c2c\n#ffc", "d75"],
    ["a.txt", "#FF1a1c2c\n#FFb13e53\n#FFffcd", "75"],
  ]) {
    assert.ok((await read(start, name)).notes.includes(UNENDED), start);
    for (const whole of [`${start}\n`, start + lost])
      assert.ok(!(await read(whole, name)).notes.includes(UNENDED), whole);
  }
  for (const text of ["#000\n#f80", "#1a1c2c\n#f80 orange", "1 2 3\n4 5 0"])
    assert.deepEqual((await read(text, "a.txt")).notes, [], text);
});

const RESAVED = {
  "a byte order mark": (text) => `\uFEFF${text}`,
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  tabs: (text) => text.replaceAll(" ", "\t"),
  "blank lines and indents": (text) => `\n${text.replaceAll("\n", " \n\n  ")}`,
  comments: (text) => `# top\n${text.replaceAll("\n", "\n# café 1 2 3\n; more\n")}`,
  "a Latin-1 comment": (text) => Buffer.from(`${text}# café\n`, "latin1"),
  "no last newline": (text) => text.trimEnd(),
  "upper case": (text) => text.toUpperCase(),
};

for (const [change, resave] of Object.entries(RESAVED)) {
  test(`text with ${change} reads like the clean file`, async () => {
    for (const name of Object.keys(TEXTS))
      assert.deepEqual(await coloursIn(resave(`${fixture(name)}`), name), DUSK, name);
  });
}

test("a signature outweighs the extension", async () => {
  for (const name of ["dusk.gpl", "dusk.pal", "dusk.txt", ...Object.keys(BINARIES).slice(1)]) {
    for (const wrong of ["x.act", "x.hex", "x.gpl", "x.txt", "x.png", ""]) {
      assert.deepEqual(await coloursIn(fixture(name), wrong), DUSK, `${name} as ${wrong}`);
    }
  }
});

test("eight hex digits follow the format's order", async () => {
  assert.deepEqual(await coloursIn("11223344\n55667788", "a.hex"), [0x11, 0x22, 0x33, 0x55, 0x66, 0x77]);
  assert.deepEqual(await coloursIn("#11223344\n#55667788", "pasted"), [0x11, 0x22, 0x33, 0x55, 0x66, 0x77]);
  assert.deepEqual(await coloursIn("11223344\n55667788", "a.txt"), [0x22, 0x33, 0x44, 0x66, 0x77, 0x88]);
});

test("text of 768 bytes is text, and a raw file that is all printable is raw", async () => {
  for (const name of ["a.hex", "a.pal", "pasted"])
    assert.equal((await read("102030\r\n".repeat(96), name)).rgb.length, 3 * 96);
  assert.deepEqual(await coloursIn("abc".repeat(256), "a.pal"), [...Buffer.from("abc".repeat(256))]);
});

test("a raw file with no byte over 63 is 6-bit, with a note and a switch", async () => {
  const bytes = fixture("ramp-vga.pal");
  const { rgb, notes } = await read(bytes, "ramp.pal");
  assert.deepEqual(
    [...rgb],
    [...bytes].map((v) => (v << 2) | (v >> 4)),
  );
  assert.match(notes.join(), /6-bit/);
  const switched = formats.readPalette(bytes, "ramp.pal", { sixBit: false });
  assert.deepEqual([[...switched.rgb], switched.mayBeSixBit], [[...bytes], true]);
  assert.deepEqual(await coloursIn(bytes, "ramp.act"), [...bytes]);
  assert.deepEqual((await read(Buffer.from(bytes).fill(64, 767), "ramp.pal")).notes, []);
});

test("a PLAYPAL gives its first palette", async () => {
  const bytes = randomPalette(1, 14 * 256);
  const { rgb, format } = await engine.readPalette(bytes.buffer, "PLAYPAL");
  assert.deepEqual([rgb, format], [bytes.slice(0, 768), "playpal"]);
});

test("RIFF chunks before the data are stepped over, whatever size they claim", async () => {
  const riff = fixture("dusk-riff.pal");
  const withChunk = (chunk) => Buffer.concat([riff.subarray(0, 12), Buffer.from(chunk, "latin1"), riff.subarray(12)]);
  assert.deepEqual(await coloursIn(withChunk("LIST\x03\0\0\0abc\0"), "a.pal"), DUSK);
  await assert.rejects(read(withChunk("LIST\xf8\xff\xff\xff"), "a.pal"), /ends before its RIFF data/);
});

test("a comment that promises more colours earns a note", async () => {
  assert.match(
    (await read("GIMP Palette\n#Colors: 3\n1 2 3\n4 5 6\n", "a.gpl")).notes[0],
    /promises 3 colours but the file has 2/,
  );
});

const REFUSED = [
  ["a.gpl", "", /^a\.gpl: the file is empty\.$/],
  [
    "a.gpl",
    "GIMP Palette\r\n\r\n1 2 3\r\n4 5 256\r\n",
    /^a\.gpl, line 4: expected three whole numbers .* “4 5 256”\.$/,
  ],
  ["a.gpl", "GIMP Palette\n1 2 3\n4 5 -6\n", /line 3/],
  ["a.gpl", "GIMP Palette\n1 2 3\n4 5 6.5\n", /line 3/],
  ["a.gpl", "GIMP Palette\n1 2 3\n4 5 4294967297\n", /line 3/],
  ["a.gpl", "GIMP Palette\nChannels: RGBA\n1 2 3 Red\n", /line 3: expected four/],
  ["a.gpl", 'GIMP Palette\n"\\\0<b>\n', /line 2: .* “\?\?\?<b>”/],
  ["a.gpl", "GIMP Palette\n1 2 3\n", /has 1 colour,/],
  ["a.gpl", "1 2 3\n4 5 6\n", /line 1: expected the heading “GIMP Palette”/],
  ["a.gpl", Buffer.alloc(768, 1), /binary data/],
  ["a.pal", "JASC-PAL\n0100\n3\n1 2 3\n4 5 6\n", /line 3: it declares 3 colours but has 2, so it may be cut short/],
  ["a.pal", "JASC-PAL\n0100\n", /ends before the number of colours/],
  ["a.pal", "RIFF\0\0\0\0WAVEfmt ", /“WAVE”, not a palette/],
  ["a.pal", Buffer.alloc(767), /has 767 bytes/],
  ["a.act", Buffer.alloc(772, 1), /declares 257 colours/],
  ["a.hex", "102030\n".repeat(257), /has 257 colours/],
  ["a.hex", "102030\n#10203g\n405060\n", /line 2/],
  ["a.txt", "FF102030\nFF4050", /line 2: expected a colour of eight/],
  ["a.txt", "Dear reader,\n".repeat(64).slice(0, 768), /line 1/],
  ["pasted", "11223344\n55667788", /could be RRGGBBAA or AARRGGBB/],
  ["a.pal", Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), /ends before the end of its colour table/],
  ["tinttab.lmp", Buffer.alloc(65_536), /a blend table/],
  ["mine.bin", Buffer.alloc(65_535), /65535 bytes.* blend table has exactly 65536/],
  ["mine.bin", Buffer.alloc(65_537, "a"), /65537 bytes.* blend table has exactly 65536/],
  ["a.hex", Buffer.alloc(3 * 2 ** 20, "a"), /a line of over 4000 bytes/],
  ["a.hex", "102030\n".repeat(10_000), /has 10000 colours/],
  ["a.hex", `102030\n405060${"\n".repeat(9999)}708090`, /over 10000 lines/],
  ["a.hex", Buffer.alloc(33 * 2 ** 20), /33 MB, and the limit is 32 MB/],
];

test("a bad file is refused with its name, the cause and the line, and the next one is read", async () => {
  for (const [name, contents, message] of REFUSED) {
    await assert.rejects(
      read(contents, name),
      (error) => error.message.startsWith(name) && message.test(error.message),
      `${message}`,
    );
  }
  await assert.rejects(engine.readPalette("102030", "a.hex"), /bytes must be a Uint8Array/);
  await assert.rejects(engine.readPalette(fixture("dusk.hex")), /fileName must be a string/);
  assert.deepEqual(await coloursIn(fixture("dusk.hex"), "dusk.hex"), DUSK);
});
