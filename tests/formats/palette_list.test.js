// Colours as people type and paste them. None may go missing without a word, since every later index would shift.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";
import { randomPalette } from "./support/art.js";

const read = (text, name = "Pasted text") => engine.readPalette(Buffer.from(text), name);
const THREE = Uint8Array.of(0x1a, 0x1c, 0x2c, 0xb1, 0x3e, 0x53, 0xff, 0xcd, 0x75);

test("separators, quotes and comments around the colours make no difference", async () => {
  for (const text of [
    "#1a1c2c,\n#b13e53,\n#ffcd75,",
    "#1a1c2c, #b13e53\n#ffcd75",
    "#1a1c2c #b13e53\t#ffcd75",
    "1a1c2c,b13e53,ffcd75,,\n,,,\n",
    "#1a1c2c;\n#b13e53; #ffcd75;",
    "1a1c2c;b13e53;ffcd75",
    "#1a1c2c,\u00a0#b13e53\u00a0\n#ffcd75",
    '[\n  "#1a1c2c",\n  "#b13e53", // red\n  \'#ffcd75\'\n];',
    "{0x1A1C2C, 0xB13E53, 0XFFCD75}",
    "#Palette Name: Dusk\n#Created by me\n#-------\n#1a1c2c ; night\n#b13e53; red\n#ffcd75 # sand",
    "R,G,B\n26,28,44\n177,62,83\n255,205,117",
    '"Red";"Green";"Blue"\r\n26;28;44\r\n177;62;83\r\n255;205;117',
    "r\tg\tb\tname\n26\t28\t44\tnight\n177\t62\t83\n255\t205\t117",
    "Hex\n1a1c2c\nb13e53\nffcd75",
    "Hex\n1a1c2c,b13e53\nffcd75",
    "R G B\n26, 28, 44\n177, 62, 83\n255, 205, 117",
    "26 28 44\n177 62 83\n255 205 117",
    "26,28,44\n177, 62, 83,\n255;205;117",
    "rgba(26, 28, 44, 1)\nrgba(177 62 83 / 100%)\nrgba(255,205,117,1.0);",
    "R,G,B,A\n26,28,44,255\n177,62,83,255\n255,205,117,255",
    "R   G   B   A\n26  28  44  255\n177 62  83  255\n255 205 117 255",
    "sep=;\r\nR;G;B\r\n26;28;44\r\n; sand is next\r\n177;62;83\r\n255;205;117",
    "sep=;\n26;28;44\n177;62;83\n255;205;117",
    "```csv\nR，G，B\n２６，２８，４４\n1.77E+02,62,83\n255,205,117\n```",
    "B,G,R\n44,28,26\n83,62,177\n117,205,255",
    "#,Red (0-255),Green (0-255),Blue (0-255)\n1,26.0,28.0,44.0\n2,177,62,83\n3,255,205,117",
    'My colours,,\nSaved 2024-05-01\n,,\nName,Hex code,Use\n"Night, late",#1a1c2c,"sky\nsea"\n,,\nc0ffee,b13e53\n,#FFCD75,',
    "Colour\tHEX\nRed\t#1a1c2c\nColour\tHEX\nGreen\t#b13e53\nBlue\t#ffcd75",
    ';Name;RGB\n;Night;"rgb(26, 28, 44)"\n;Rose;177, 62, 83\n;Sand;255 205 117',
    "# name, hex\n#1a1c2c, #b13e53\n#ffcd75",
    "#1a1c2c night\n#b13e53\n#ffcd75",
    "#1a1c2c Night sky 2\r\nb13e53\tcoffee // was #c0ffee\r\n0xffcd75, 沙",
    '"#1a1c2c","blue500"\n#b13e53: faded rose\n#ffcd75 - sand (light)',
    "night #1a1c2c\nDeep rose: #b13e53\n沙,#ffcd75",
    "--night: #1a1c2c;\n$rose: #b13e53;\nsand = '#ffcd75'",
    "rgb(26, 28, 44),\nRGB(177 62 83)\nrgb(255,205,117);",
  ]) {
    const { rgb, notes } = await read(text);
    assert.deepEqual([rgb, notes], [THREE, []], text);
  }
});

test("three hex digits after a # are read as in CSS", async () => {
  for (const text of [
    "#f80\n#1a1c2c\n#ABC",
    "#f80, #1a1c2c, #abc",
    "#f80 orange\n#1a1c2c\n#abc",
    "#f80 orange\n#1a1c2c night\n#abc mist",
    "Name,Hex\nOrange,#f80\nNight,#1a1c2c\nMist,#abc",
  ]) {
    const { rgb, notes } = await read(text);
    assert.deepEqual([Buffer.from(rgb).toString("hex"), notes], ["ff88001a1c2caabbcc", []], text);
  }
});

test("256 colours fit on one line", async () => {
  const rgb = randomPalette(5, 256);
  const line = Buffer.from(rgb).toString("hex").replace(/.{6}/g, '"#$&", ');
  assert.deepEqual((await read(line)).rgb, rgb);
});

test("a mistyped colour is refused with its line", async () => {
  for (const typo of [
    "#FFOOFF",
    "#FFOOFF,",
    "#ffooff pink",
    "#FFGGFF",
    "#b13e5",
    "#b13e533",
    "#b13e53.",
    "##b13e53",
    "#b13с53",
    "#b13e53#ffcd75",
    "#b13e53, #FFOOFF",
    "#b13e53;#FFOOFF",
    "FFOOFF",
    "f80",
    "#b13 e53",
    "b13e53 FFOOFF",
    "#b13e53 ffcd7",
    "#b13e53 rose #ffcd75 sand",
    "#b13e53 rose ffcd75",
    "#b13e53 rgb(1, 2, 3)",
    "#b13e53, #ffcd75, blue",
    "#add more reds",
    "#256 colours",
    "Based on #b13e53",
    "#N/A",
  ])
    await assert.rejects(read(`#1a1c2c\n${typo}\n#ffcd75`), /^Error: Pasted text, line 2: expected a colour/, typo);
  for (const typo of [
    "177 62",
    "177 62 256",
    "177 62 8e",
    "#REF!,62,83",
    "177 62 83 1 2 3",
    "rgb(1,2,3), rgb(4,5,6)",
    "#b13e53",
  ])
    await assert.rejects(read(`26 28 44\n${typo}\n255 205 117`), /line 2: expected three whole numbers/, typo);
});

test("a comment that may have been meant as a colour is named in a note", async () => {
  for (const doubtful of ["# b13e53", ";b13e53", "#ZZZZZZ", "#yellow", "#Coffee"]) {
    const { rgb, notes } = await read(`#1a1c2c\n${doubtful}\n#ffcd75`);
    assert.deepEqual([rgb.length, notes], [6, [`In line 2, “${doubtful}” is taken as a comment, not a colour.`]]);
  }
});

test("no slip of one key loses a colour in silence", async () => {
  for (const colour of ["#b13e53", "#FFAAFF"]) {
    for (let at = 0; at <= colour.length; at++) {
      for (const key of ["", ..." !\"#$%&'()*+,-./0:;<=>?@AGOZ[\\]^_`aglo{|}~é"]) {
        for (const typo of [0, 1].map((lost) => colour.slice(0, at) + key + colour.slice(at + lost))) {
          const reading = await read(`#1a1c2c\n${typo}\n#ffcd75`).catch(({ message }) => ({ notes: [message] }));
          assert.ok(reading.rgb?.length === 9 || /line 2/.test(reading.notes), typo);
        }
      }
    }
  }
});

test("a Fractint map may have any words after a colour, and after its last line", async () => {
  const rgb = randomPalette(6, 256);
  const lines = Array.from({ length: 256 }, (_, i) => `${rgb.subarray(3 * i, 3 * i + 3).join(" ")}  ${i} of 256`);
  assert.deepEqual(await read(`${lines.join("\r\n")}\r\nThe end\x1a`, "FIRE.MAP"), { rgb, format: "map", notes: [] });
  await assert.rejects(read("Archive member included", "linker.map"), /line 1: expected three whole numbers/);
});

test("numbers whose meaning is not stated are refused, and the headings that would state it are named", async () => {
  for (const first of ["H,S,L", "My colours", "0.0,0.0,0.0", "1,26,28,44"])
    await assert.rejects(
      read(`${first}\n44,28,26\n83,62,177`, "mine.csv"),
      /line 1: expected a colour, or headings such as R,G,B or Name,Hex/,
    );
});

test("a spreadsheet's row with a gap or an open quotation mark is refused with its line", async () => {
  for (const text of [
    "Title\nR;G;B\n1;2;3\n;5;6\n7;8;9",
    "Title\nR,G,B\n1,2,3\n2,4,5,6\n7,8,9",
    "Title\nR,G,B\n0.0,0.0,0.0\n1.0,0.0,0.0",
    "Title\nR;G;B\n1;2;3\n4,5;6;7",
    "Title\nIndex,R,G,B\n0,1,2,3\n1,5,6\n2,7,8,9",
    'Name,Hex\n"Two\nlines",#1a1c2c\nRose,\nSand,#ffcd75',
    'Hex,Name\n#1a1c2c,Night\n#1a1c2d,Dusk\n#b13e53,"Rose\n#ffcd75,Sand\n',
  ])
    await assert.rejects(read(text, "mine.csv"), /line 4: expected/, text);
});

test("a title above hex colours is skipped with a note, unless it may be a colour", async () => {
  const { rgb, notes } = await read("Dusk at sea\n\n#1a1c2c\nb13e53\nffcd75");
  assert.deepEqual([rgb, notes], [THREE, ["In line 1, “Dusk at sea” is taken as a comment, not a colour."]]);
  for (const first of ["FFOOFF", "b13e5", "Night #1a1c2c", "Night 1a1c2c", "Decade of neon"])
    await assert.rejects(read(`${first}\nb13e53\nffcd75`), /line 1: expected/, first);
  await assert.rejects(read("20240501 dusk\nb13e53\nffcd75", "a.hex"), /line 1: expected/);
  await assert.rejects(read("Based on #1a1c2c\n#b13e53 rose\n#ffcd75 sand"), /line 1: expected/);
});

test("alpha is found at the end where every colour is opaque, and is dropped with a note", async () => {
  const colours = ["1a1c2c", "b13e53", "ffcd75"];
  for (const name of ["a.txt", "a.csv", "pasted"])
    for (const form of ["#FF@", "0xff@", "FF@", "#@ff", "@FF"]) {
      const text = colours.map((colour) => form.replace("@", colour)).join("\n");
      assert.deepEqual((await read(text, name)).rgb, THREE, `${form} in ${name}`);
    }
  assert.deepEqual([...(await read("#ff0000ff\n#ff8000ff")).rgb], [255, 0, 0, 255, 128, 0]);
  assert.deepEqual([...(await read("ff000080\nff800040", "a.hex")).rgb], [255, 0, 0, 255, 128, 0]);
  const { rgb, notes } = await read("A;R;G;B\n0,5;26;28;44\n1;177;62;83\n1;255;205;117");
  assert.deepEqual([rgb, notes], [THREE, ["Alpha values are ignored: every entry of a palette is opaque."]]);
});
