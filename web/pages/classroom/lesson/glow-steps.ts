// The first half of the standard lesson: a glow from bytes and one table.
import type { Translate } from "../../../platform/i18n/locale.js";
import { markedRight } from "./choices.js";
import { numbers, oneOf, type StepBuilder, state, step } from "./step-builder.js";

const stampsAt = (...columns: number[]): number[][] => columns.map((x) => [x, 40, 68]);

export const glowSteps = (t: Translate): StepBuilder[] => [
  step("intro", {}, { view: "opening", paused: "0" }, () => ({
    short: true,
    headline: t("This glow is small whole numbers and one table"),
    say: t(
      "The screen has 320 × 200 pixels and 256 colours, and no two colours are blended while it is drawn. The method is reported from a demo, a program written to show off. The art is ours. By the end you will be able to work out any pixel by hand.",
    ),
    try: t(
      "Drag the picture to turn the knot. Ask what people notice where it crosses itself, and where it crosses the star.",
    ),
    misconception: t("That this takes transparent layers and a blur. It has neither."),
  })),
  step("curve", { stamps: 56, size: 34 }, { view: "beads" }, ({ measured }) => ({
    short: true,
    question: t("How does the program draw this curve?"),
    ...oneOf(
      t("It draws a line, then blurs it"),
      markedRight(t("It stamps one small picture many times")),
      t("It measures each pixel’s distance to the curve"),
    ),
    picture: state("scene", { layer: "foreground" }),
    headline: t("No line is drawn: the curve is a heap of stamps"),
    answer: t`A few dozen stamps already light ${t.number(measured().lit)} pixels.`,
    say: t(
      "Each point along the curve gets one stamp. Near stamps are larger than far ones, and that is the depth cue.",
    ),
    try: t(
      "Slide Stamps down to 3, then slowly up to 240. Ask when the beads turn into a rope. If the faint ones are lost on the screen, C shows contours.",
    ),
    misconception: t("That a line is drawn first and made to glow afterwards."),
  })),
  // The view's own words speak of adding, which a later step asks about.
  step("footprint", {}, { view: "zero" }, () => ({
    caption: t("One stamp on the star"),
    labels: { stamped: t("As the program draws it"), opaque: t("If 0 were black") },
    question: t("A stamp is a square, and its corners hold\u00a00. What do they do to the background?"),
    ...oneOf(t("Paint it black"), t("Dim it a little"), markedRight(t("Nothing"))),
    picture: state("footprint", {}, { view: "zero", pane: "texture" }),
    headline: t("A texel of 0 leaves its pixel as it was"),
    answer: t("Nothing: the star shows through the corners."),
    say: t("A texel is one number in the stamp’s 32 × 32 texture. It is an amount of light, not a colour."),
    try: t("Ask where the square is in the large picture. Then press I, and point at the same corner in both."),
    misconception: t("That 0 is black, or a special transparent value that the code tests for."),
  })),
  step("sampling", { size: 16, column: 3 }, { view: "walk", inspect: "row,3,0" }, ({ measured }) => {
    const { step: stride, u, samples } = measured<{ step: number; u: number; samples: number[] }>();
    const [first, texel] = [samples[0] >> 16, u >> 16];
    return {
      question: t`32 texels are drawn 16 pixels wide. Pixel\u00a00 reads texel\u00a0${first}. Which texel does pixel\u00a03 read?`,
      ...numbers(texel, 3, first + 3, texel - first),
      picture: state("footprint", { profile: "cone" }, { pane: "texture" }),
      headline: t("Each pixel takes a step and reads one texel"),
      answer: t`Texel ${texel}: start at ${first} and take 3 steps of ${stride >> 16}.`,
      say: t(
        "The step is 32 divided by the size. It is kept in 16.16 fixed point: 16 bits of whole number and 16 of fraction. Dropping the fraction picks the texel. Starting half a step in is our choice.",
      ),
      try: t("Slide Stamp size to 48, where texels repeat, then to 5, where most are skipped."),
      misconception: t("That a shrunken stamp averages the texels it passes over. It never reads them."),
    };
  }),
  // Two stamps of 31 cannot reach the ceiling, which the next step asks about.
  step("overlap", { stamps: stampsAt(40, 60), peak: 31 }, { view: "rules" }, ({ measured }) => {
    const { alone, add } = measured<{ alone: number[][]; add: number[] }>();
    const [one, both] = [alone.flat(), add].map((row) => Math.max(...row));
    return {
      question: t("Slide these two stamps together. How bright is the place where they overlap?"),
      ...oneOf(t("The average of the two"), t("The brighter of the two"), markedRight(t("Brighter than either"))),
      picture: state("overlap", { stamps: stampsAt(22, 78), peak: 31, ticks: "off" }),
      headline: t("Light adds up"),
      answer: t`Brighter than either: ${one} alone, and ${both} together.`,
      say: t(
        "Think of two lamps that shine on one wall. This is called additive blending. The other two pictures show rules that people often mistake for it.",
      ),
      try: t("Slide Distance up until the stamps part, then down to 0. Only the added pair grows brighter."),
      misconception: t("That overlapping means alpha blending, which can never pass the brighter layer."),
    };
  }),
  // Where their sum along the dashed line is highest, these two stamps give the question's 50 and 20.
  step(
    "overlap",
    {
      stamps: [
        [45, 40, 68],
        [55, 58, 68],
      ],
      peak: 51,
    },
    { view: "two" },
    ({ measure }) => {
      const { total, value } = measure("adder", { destination: 50, texel: 20 });
      return {
        short: true,
        question: t(
          "Intensity runs from 0 to 63. A pixel holds\u00a050, and a texel of\u00a020 lands on it. What does it hold now?",
        ),
        ...numbers(value, total % 64, total / 2, total),
        headline: t("The sum stops at 63"),
        answer: t`50 + 20 = ${total}, which is clamped to ${value}.`,
        say: t(
          "This is called saturating addition. Every sum past 63 looks the same, which is why the core of the curve is flat and white. The plot follows the dashed line, where one stamp gives 50 and the other 20.",
        ),
        try: t("Drag the stamps apart until the flat top of the plot goes, then onto each other."),
        misconception: t`${total / 2} is the average. ${total % 64} supposes that the count starts again at 64.`,
      };
    },
  ),
  step("adder", { destination: 63, texel: 200 }, { view: "bits" }, ({ measured }) => {
    const { destination, total, sum, value } = measured();
    return {
      short: true,
      question: t(
        "The code adds in one byte before it checks the range. A pixel holds\u00a063, and a texel of\u00a0200 lands on it. What now?",
      ),
      ...numbers(value, destination, 255, total),
      headline: t("The byte wraps before the clamp can act"),
      answer: t`It wraps to ${sum}, so more light has made the pixel darker.`,
      say: t(
        "The ninth bit has nowhere to go, and the clamp sees only what is left. With texels up to 63 this never happens, but an exact copy of the routine has to do it too.",
      ),
      try: t("Ask for the smallest texel that darkens a full pixel, then set it by pressing the texel’s bits."),
      misconception: t("That adding light can never make a pixel darker: clamping without wrapping."),
    };
  }),
  step("palette", { pair: [[100], [200]] }, { view: "average" }, ({ measured }) => {
    const { brightness } = measured<{ brightness: number[] }>();
    return {
      short: true,
      question: t(
        "Each pixel on this screen is an index from 0 to 255. Is index\u00a0200 brighter than index\u00a0100?",
      ),
      ...oneOf(t("Yes, twice as bright"), t("Yes, somewhat"), markedRight(t("We cannot tell"))),
      picture: state("palette", {}),
      headline: t("An index is only a label for a colour"),
      answer: t`We cannot tell. Here 200 has brightness ${brightness[200]}, and 100 has\u00a0${brightness[100]}.`,
      say: t(
        "It is painting by numbers: number the pots in any order and the picture is the same. So adding two indices means nothing, and the stamps have to add up in a buffer of their own.",
      ),
      try: t(
        "Ask what colour entry 150 ought to be, and compare it with the average of the two colours. Then drag the rings to other pairs.",
      ),
      misconception: t("That an index is a brightness, as it is in a greyscale picture."),
    };
  }),
  step("lookup", { cell: [[20, 100]] }, { view: "address" }, ({ traced }) => {
    const { a, b, address, index } = traced("table", 100, 20);
    return {
      short: true,
      question: t`The glow, a = ${a}, picks a row of this 256\u00a0×\u00a0256 table. The star, b = ${b}, picks a column. What is the address?`,
      ...numbers(address, a + b, a * b, (b << 8) | a),
      picture: state("lookup", {}, { pane: "table" }),
      headline: t("Two bytes side by side make one address"),
      answer: t`Cell ${address}, which holds index ${index}.`,
      say: t(
        "This is a lookup table. Every pair has a cell of its own, filled in beforehand. Drawing a pixel costs two reads and one lookup, however hard the answer was to find. We do not know what the original table held: this one is ours. Only its first 64 rows are shown, since a stops at 63.",
      ),
      try: t("Ask how the address changes for one row down, and for one column across. Then drag the ring."),
      misconception: t("Swapping the bytes, or adding them. A sum would give many pairs the same cell."),
    };
  }),
  step("lookup", { table: "foreground" }, { view: "look" }, () => ({
    headline: t("A new table makes a new picture"),
    say: t(
      "Every column of this table is the same, so b counts for nothing and the star has gone. The drawing loop has not changed at all.",
    ),
    try: t(
      "Ask what a table with every row the same would show, then press “Only b”. Then press “a and b”, and try the palettes.",
    ),
    misconception: t("That a richer formula would be slower to draw. Only filling the table takes longer."),
  })),
  step("dissolve", { quantise: "on", levels: "on", sampling: "on", grid: "on" }, { view: "grit" }, () => ({
    headline: t("The grain at the edge comes from four limits"),
    say: t(
      "The four reported causes are the grid of pixels, the 64 levels, the texture sampling and the palette. Nothing shows it to be random dithering, and it is not an opacity layer.",
    ),
    try: t(
      "Let the class choose which to lift first: Palette, Levels, Sampling or Grid. Lift all four and the edge is smooth.",
    ),
    misconception: t("That noise was added on purpose. The same numbers always give the same grain."),
  })),
  step("scene", {}, { view: "layers", controls: "none", paused: "1" }, () => ({
    short: true,
    headline: t("Stamp, add, look up, colour: the whole method"),
    say: t(
      "Stamps add up to a. The star is b. Together they address the table, the table gives an index, and the palette gives a colour.",
    ),
    try: t(
      "Have pairs explain the four pictures to each other. Then press I, point at a pixel and read its arithmetic aloud.",
    ),
    misconception: t("That the two buffers hold pictures. They hold numbers, and only the table gives them colour."),
  })),
];
