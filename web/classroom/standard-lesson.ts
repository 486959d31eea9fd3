// The lesson that comes with Glowtable. Every number in an answer is asked of the engine.

import { grouped, hex } from "../element/format.js";
import type { Keys } from "../element/keys.js";
import { linkFormat } from "../element/keys.js";
import { valueToText } from "../element/param-text.js";
import { msg, str } from "../element/words.js";
import type { Core } from "../engine/core.js";
import { defaultParams, withFrame } from "../engine/core.js";
import type { Frame } from "../engine/frame.js";
import type { AnyParams, FigureName, Params } from "../engine/types.js";
import { keysToText } from "../share/address.js";
import type { Lesson, Step } from "./lesson.js";

interface Engine {
  measured<Values = Record<string, number>>(): Values;
  traced<Values = Record<string, number>>(): Values;
  /** Measures a figure or a state other than the step's. */
  measure<Name extends FigureName>(name: Name, params: Partial<Params<Name>>): Record<string, number>;
}
type Text = Omit<Step, "figure">;
/** `short` marks the steps of the 15-minute lesson. */
type Draft = (core: Core) => Step & { short?: boolean };

function state<Name extends FigureName>(figure: Name, params: Partial<Params<Name>>, options: Keys = {}): string {
  const values = Object.entries({ ...defaultParams(figure), ...params }).map(([key, value]) => [
    key,
    valueToText(value),
  ]);
  return keysToText({ figure, v: String(linkFormat.version), ...Object.fromEntries(values), ...options });
}

function step<Name extends FigureName>(
  name: Name,
  params: Partial<Params<Name>>,
  options: Keys,
  text: (engine: Engine) => Text & { short?: boolean },
): Draft {
  return (core) => {
    const ask = (question: (frame: Frame) => unknown, figure: FigureName = name, values: object = params): never =>
      withFrame(core, { name: figure, params: values as AnyParams }, question) as never;
    const [pane, x, y] = options.inspect?.split(",") ?? [];
    const engine: Engine = {
      measured: () => ask((frame) => frame.measure()),
      traced: () => ask((frame) => frame.trace(pane, Number(x), Number(y))),
      measure: (figure, values) => ask((frame) => frame.measure(), figure, values),
    };
    return { figure: state(name, params, options), ...text(engine) };
  };
}

const oneOf = (...choices: string[]): string => choices.join("\n");
/** In order of size, so that a number's place does not tell whether it is the right one. */
const numbers = (...choices: number[]): string => oneOf(...choices.sort((a, b) => a - b).map(grouped));

const shade = "contours";
const stampsAt = (...columns: number[]): number[][] => columns.map((x) => [x, 40, 52]);

const GLOW: Draft[] = [
  step("scene", {}, { controls: "none", paused: "0" }, () => ({
    short: true,
    headline: "This glow is made of small whole numbers and one table",
    say: "The screen has 320 × 200 pixels and 256 colours, and no two colours are mixed while it is drawn. The method is reported from a demoscene intro; the art is ours. By the end you will be able to work out any pixel by hand.",
    try: "Drag the picture to turn the knot. Ask what people notice where it crosses itself, and where it crosses the star.",
    misconception: "That this takes transparent layers and a blur. It has neither.",
  })),
  step("curve", { stamps: 64, outlines: "on", shade }, { controls: "stamps outlines" }, ({ measured }) => ({
    short: true,
    question: "How does the program draw this curve?",
    choices: oneOf(
      "It draws a line, then blurs it",
      "It stamps one small picture many times",
      "It measures each pixel’s distance to the curve",
    ),
    picture: state("scene", { layer: "foreground" }),
    headline: "No line is drawn: the curve is a heap of stamps",
    answer: `A few dozen stamps already light ${grouped(measured().lit)} pixels.`,
    say: "Each point along the curve gets one stamp. Near stamps are larger than far ones, and that is the depth cue. The colours here are contours of intensity, as on a map.",
    try: "Slide Stamps down to 3, then slowly up to 240. Ask when the beads turn into a rope. C switches the contours off.",
    misconception: "That the plain line beside it is drawn first. It is only there for comparison.",
  })),
  step("footprint", { shade }, { controls: "profile zero" }, ({ measured }) => ({
    question: "A stamp is a square, and its corners hold 0. What do they do to the background?",
    choices: oneOf("Paint it black", "Dim it a little", "Nothing"),
    picture: state("footprint", { shade }, { pane: "texture" }),
    headline: "Adding 0 changes nothing, so no square shows",
    answer: `Nothing: ${measured().zeros} of the 1,024 texels leave their pixel as it was.`,
    say: "A texel is one number in the stamp’s 32 × 32 texture. It is an amount of light to add, not a colour.",
    try: "Treat zero as opaque and the square appears. Then paint on the texture.",
    misconception: "That 0 is black, or a special transparent value that the code tests for.",
  })),
  step("sampling", { size: 16, column: 3, shade }, { controls: "size column" }, ({ measured }) => {
    const { step: stride, u, samples } = measured<{ step: number; u: number; samples: number[] }>();
    const [first, texel] = [samples[0] >> 16, u >> 16];
    return {
      question: `32 texels are drawn 16 pixels wide. Pixel 0 reads texel ${first}. Which texel does pixel 3 read?`,
      choices: numbers(3, first + 3, texel - first, texel),
      picture: state("footprint", { shade }, { pane: "texture" }),
      headline: "Each pixel steps along the texture and reads one texel",
      answer: `Texel ${texel}: start at ${first} and take 3 steps of ${stride >> 16}.`,
      say: "The step is 32 divided by the size. It is kept in 16.16 fixed point: 16 bits of whole number and 16 of fraction. Dropping the fraction picks the texel. Starting half a step in is our choice.",
      try: "Set the size to 48, where texels repeat, then to 5, where most are skipped.",
      misconception: "That a shrunken stamp averages the texels it passes over. It never reads them.",
    };
  }),
  // The overlap figure shows the clamp and the adder shows the wrap, so each waits until that has been asked.
  step("curve", { stamps: 40, size: 44, depth: "off" }, { controls: "size" }, ({ measured }) => {
    const { peak, brightest } = measured();
    return {
      question: "Slide these two stamps together. How bright is the place where they overlap?",
      choices: oneOf("The average of the two", "The brighter of the two", "Brighter than either"),
      picture: state("overlap", { stamps: stampsAt(24, 76), peak: 30 }),
      headline: "Light adds up",
      answer: msg(str`Brighter than either: one stamp gives at most ${peak}, and together they reach ${brightest}.`),
      say: msg(
        "Think of two torches on a wall. The curve is brightest where it crosses itself. The plain line is not.",
      ),
      try: msg(
        "Shrink the stamps until they part, then let them grow into each other. Leave the limit for the next step.",
      ),
      misconception: "That overlapping means alpha blending, which can never pass the brighter layer.",
    };
  }),
  step("overlap", { stamps: stampsAt(42, 58), peak: 50 }, { controls: "peak" }, ({ measure }) => {
    const { total, value } = measure("adder", { destination: 50, texel: 20 });
    return {
      short: true,
      question: "Intensity runs from 0 to 63. A pixel holds 50, and a texel of 20 lands on it. What does it hold now?",
      choices: numbers(total % 64, total / 2, value, total),
      headline: "The sum stops at the ceiling",
      answer: `50 + 20 = ${total}, which is clamped to ${value}.`,
      say: msg(
        "Everything past the ceiling looks the same, which is why the core of the curve is flat and white. Only the left picture is the reported rule; the others are what it gets mistaken for.",
      ),
      try: msg("Lower the peak until the flat top of the plot goes. Then drag a stamp by its handle."),
      misconception: `${total / 2} is the average. ${total % 64} supposes that the count starts again at 64.`,
    };
  }),
  step("adder", { destination: 63, texel: 200, shade }, { controls: "destination texel" }, ({ measured }) => {
    const { destination, total, sum, value } = measured();
    return {
      short: true,
      question:
        "The code adds in one byte, then clamps to 63. A pixel holds 63, and a texel of 200 lands on it. What now?",
      choices: numbers(value, destination, 255, total),
      headline: "The byte wraps before the clamp can act",
      answer: `63 + 200 = ${total}, which wraps to ${sum}. The clamp leaves ${value}.`,
      say: "The ninth bit has nowhere to go, and the clamp sees only what is left. With texels up to 63 this never happens, but an exact copy of the routine has to do it too.",
      try: "Ask for the smallest texel that darkens a full pixel, then find it with the slider.",
      misconception: "That adding light can never make a pixel darker: clamping without wrapping.",
    };
  }),
  step("palette", {}, { controls: "order", paused: "1", inspect: "entries,8,6" }, ({ measured }) => {
    const { brightness } = measured<{ brightness: number[] }>();
    return {
      short: true,
      question: "Each pixel on this screen is an index from 0 to 255. Is index 200 brighter than index 100?",
      choices: oneOf("Yes, twice as bright", "Yes, somewhat", "There is no telling"),
      picture: state("palette", {}),
      headline: "An index is only a label for a colour",
      answer: `There is no telling. Here 200 has brightness ${brightness[200]}, and 100 has\u00a0${brightness[100]}.`,
      say: "It is painting by numbers: number the pots in any order and the picture is the same. So adding two indices means nothing, and the stamps have to add up in a buffer of their own.",
      try: "Go through the three orders. Shuffling only the palette ruins the picture; renumbering the pixels to match restores it.",
      misconception: "That an index is a brightness, as it is in a greyscale picture.",
    };
  }),
  step("lookup", {}, { controls: "none", inspect: "table,100,20" }, ({ traced }) => {
    const { a, b, address, index } = traced();
    return {
      short: true,
      question: `The glow, a = ${a}, picks a row of this 256 × 256 table. The star, b = ${b}, picks a column. What is the address?`,
      choices: numbers(a + b, a * b, address, (b << 8) | a),
      picture: state("lookup", {}, { pane: "table" }),
      headline: "Two bytes side by side make one address",
      answer: `${a} × 256 + ${b} = ${grouped(address)}, and that cell holds index ${index}.`,
      say: "Every pair has a cell of its own, filled in beforehand. Drawing a pixel costs two reads and one look-up, however elaborate the mix. We do not know what the original table held: this one is ours.",
      try: "Point at the picture to find a pixel’s cell, and at the table to find a cell’s pixels. Z enlarges the loupe.",
      misconception: "Swapping the bytes, or adding them. A sum would give many pairs the same cell.",
    };
  }),
  step("lookup", { table: "foreground" }, { controls: "table palette" }, () => ({
    headline: "Change the table, and the same buffers make a new picture",
    say: "Every column of this table is the same, so b counts for nothing and the star has gone. The drawing loop has not changed at all.",
    try: "Ask what a table with every row the same would show, then choose it. Go back to both and change the palette.",
    misconception: "That a richer mix would be slower to draw. Only filling the table takes longer.",
  })),
  step("dissolve", {}, { controls: "grid levels sampling quantise" }, () => ({
    headline: "The grit at the edge comes from four limits",
    say: "The four reported causes are the grid of pixels, the 64 levels, the texture sampling and the palette. Nothing shows it to be random dithering, and it is not an opacity layer.",
    try: "Let the class choose which limit to lift first. Lift all four and the edge is smooth.",
    misconception: "That noise was added on purpose. The same numbers always give the same grit.",
  })),
  step("scene", { layer: "apart" }, { controls: "tick", paused: "1" }, () => ({
    short: true,
    headline: "Stamp, add, look up, colour: that is the whole method",
    say: "Stamps add up to a. The star is b. Together they address the table, the table gives an index, and the palette gives a colour.",
    try: "Have pairs explain the five pictures to each other. Then press I, point at a pixel and read its arithmetic aloud.",
    misconception: "That the raw indices ought to look like the final picture.",
  })),
];

const HICOLOR: Draft[] = [
  step("explosion", { wipe: 320 }, { controls: "none", paused: "0" }, () => ({
    headline: "With 65,536 colours, can a table still do the mixing?",
    say: "The second method comes from a design note. A pixel is now 16 bits: 5 red, 6 green and 5 blue. Smoke has to dim what is behind it, which takes three multiplies a pixel, and those were costly.",
    try: "Click the land to set off an explosion. Ask how large a table for every pair of pixels would be: 65,536 × 65,536 × 2 bytes is 8 GiB.",
    misconception: "That these pixels are indices too. They hold the colour itself.",
  })),
  step("stolen-bits", {}, { controls: "bits" }, ({ measured }) => {
    const { rank, choices } = measured();
    return {
      question: "A pixel is RRRRR GGGGGG BBBBB. Four of its bits must make room for alpha. Which would you miss least?",
      choices: oneOf("The four at the left", "The four at the right", "The low bits of each colour"),
      picture: state("stolen-bits", { bits: [] }),
      headline: "Give up the bits that are worth least",
      answer: `One red, two green, one blue: number ${rank} of ${grouped(choices)} choices.`,
      say: "Pixel and alpha together would be 20 bits. Giving up four keeps the address at 16 bits and the table at 128 KiB. The ranking counts the three channels equally.",
      try: "Give up the four bits at the right instead, and look at the blue ramp.",
      misconception: "That the lowest bits of the word matter least. They are nearly all of blue.",
    };
  }),
  step("bits", { step: 0 }, { controls: "step" }, () => ({
    headline: "Mask, OR, look up, add: a blend with no multiply",
    say: "The result is screen × alpha_mix + colour × (1 − alpha_mix). The table holds the first product. The second is worked out beforehand, as add_colour.",
    try: "Press the figure’s Next button four times. Before each, have the class call out the top four bits of the next row.",
    misconception: "That the look-up gives the final colour. It only dims the screen.",
  })),
  step("bits", { mix: 0 }, { controls: "mix" }, ({ measured }) => {
    const { alphaRemap, result } = measured();
    return {
      question:
        "The blend is screen × alpha_mix + colour × (1\u00a0−\u00a0alpha_mix). Fire covers blue sky, with alpha_mix\u00a0=\u00a00. What shows?",
      choices: oneOf("Only sky", "Only fire", "Half of each", "Black"),
      headline: "This alpha weights the screen, so 0 is opaque",
      answer: `Only fire: the sky is dimmed to ${hex(alphaRemap, 4)}, and the add gives ${hex(result, 4)}.`,
      say: "It is the reverse of the alpha in CSS or a PNG. Read the formula and not the name.",
      try: "Slide alpha_mix up to about half, and watch the sky come back.",
      misconception: "That alpha 0 always means invisible.",
    };
  }),
  step("bits", { screen: 0xffff, mix: 255 }, { controls: "mix" }, ({ measured }) => {
    const { screen, result } = measured();
    return {
      question: "A fully transparent part of an explosion is blended over pure white, 0xFFFF. What is left?",
      choices: oneOf("Pure white", "A slightly darker white", "A hint of orange", "Black"),
      headline: "Even a transparent pixel loses its four bits",
      answer: `A slightly darker white: ${hex(screen, 4)} becomes ${hex(result, 4)}.`,
      say: "The mask comes first, and the table cannot give back bits that it never saw. A whole sprite would leave a faint rectangle, so our scenes skip its empty pixels.",
      try: "Flip one of the four stolen bits in the top row. The result does not move.",
      misconception: "That multiplying by 1 and adding 0 must change nothing.",
    };
  }),
  step("effects", {}, { controls: "tick", paused: "1" }, () => ({
    headline: "A sprite pixel picks both a colour and an alpha",
    say: "The sprite is one byte a pixel. Each byte picks an entry of the effects palette, which holds add_colour and the four alpha bits, ready to use.",
    try: "Point at flame, then at smoke, and compare their entries. Drag a stop on a ramp to recolour the explosion.",
    misconception: "That the sprite stores colours, or has one alpha for all its pixels.",
  })),
  step("explosion", { stack: 6 }, { controls: "stack wipe", paused: "1" }, ({ measured, measure }) => {
    const [one, six] = [measure("explosion", {}), measured()].map(({ meanError }) => (-meanError).toFixed(1));
    return {
      question: msg(
        str`One explosion leaves a channel ${one} steps too dark on average. Stack six on one spot. What happens to the error?`,
      ),
      choices: oneOf(msg("It shrinks, as errors cancel out"), msg("It stays the same"), msg("It grows")),
      picture: state("explosion", { wipe: 0 }),
      headline: "Errors that lean one way pile up",
      answer: msg(str`It grows, to ${six} steps too dark on average.`),
      say: "The mask only clears bits, and alpha is rounded down. Both take light away, and each layer does it again.",
      try: "Drag the divider across the smoke. Go back to one layer and ask whether a player would notice.",
      misconception: "That rounding errors always average out.",
    };
  }),
  step("race", {}, { controls: "none" }, () => ({
    headline: "Is the table still worth it? Measure and see",
    say: "A table trades arithmetic for memory. Since then multiplies have become cheap, and a processor does many at once. These timings are of this computer, and say nothing about the machines of the time.",
    try: "Take a vote on the winner, then run the race twice.",
    misconception: "That a look-up is always faster than working the answer out.",
  })),
  step(
    "scene",
    { curve: "cinquefoil", palette: "ice", background: "spiral" },
    { controls: "curve palette background", paused: "0" },
    () => ({
      short: true,
      headline: "If the question fits in 16 bits, answer it beforehand",
      say: "Pack the inputs into one address and work out every answer once. The price is memory, and whatever had to be rounded to fit.",
      try: "Ask everyone to write down one other thing that such a table could compute. Then open Practice or the worksheet from the menu.",
      misconception: "That tables are only history. Colour grading and checksums still use them.",
    }),
  ),
];

export interface ReadyLessons {
  standard: Lesson;
  short: Lesson;
}

export function readyLessons(core: Core): ReadyLessons {
  const steps = { standard: [] as Step[], short: [] as Step[] };
  for (const draft of [...GLOW, ...HICOLOR]) {
    const { short, ...made } = draft(core);
    steps.standard.push(made);
    if (short) steps.short.push(made);
  }
  return {
    standard: { name: msg("The 50-minute lesson"), steps: steps.standard },
    short: { name: msg("The 15-minute lesson"), steps: steps.short },
  };
}
