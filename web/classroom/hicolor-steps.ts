// The second half of the standard lesson: blending 16-bit pixels by table, and the close.
import { grouped, hex } from "../element/format.js";
import { msg, str } from "../element/words.js";
import { type Draft, oneOf, state, step } from "./draft.js";

export const hicolorSteps: Draft[] = [
  step("explosion", { wipe: 320 }, { view: "game", controls: "none", paused: "0" }, () => ({
    headline: msg("Can a table still mix, with 65,536 colours?"),
    say: msg(
      "The second method comes from a design note. A pixel is now 16 bits: 5 red, 6 green and 5 blue. Smoke has to dim what is behind it, which takes three multiplies a pixel, and those were costly.",
    ),
    try: msg(
      "Click the land to set off an explosion. Drag the ring to uncover the exact blend, and ask who can tell. Ask how large a table for every pair of pixels would be: 65,536 × 65,536 × 2 bytes is 8 GiB.",
    ),
    misconception: msg("That these pixels are indices too. They hold the colour itself."),
  })),
  step("stolen-bits", { bits: [[11], [6], [5], [0]] }, { view: "choice" }, ({ measured }) => {
    const { rank, choices } = measured();
    return {
      labels: { reported: msg("The method’s own choice") },
      question: msg(
        "A pixel is RRRRR GGGGGG BBBBB. Four of its bits must make room for alpha. Which would you miss least?",
      ),
      choices: oneOf(msg("The four at the left"), msg("The four at the right"), msg("The low bits of each colour")),
      picture: state("stolen-bits", { bits: [] }),
      headline: msg("Give up the bits that are worth least"),
      answer: msg(str`One red, two green, one blue: number ${rank} of ${grouped(choices)} choices.`),
      say: msg(
        "Pixel and alpha together would be 20 bits. Giving up four keeps the address at 16 bits and the table at 128 KiB. The ranking counts the three channels equally.",
      ),
      try: msg("Press the four bits at the right instead, and watch the sea."),
      misconception: msg("That the lowest bits of the word matter least. They are nearly all of blue."),
    };
  }),
  step("bits", { step: 0 }, { view: "blend" }, () => ({
    headline: msg("Mask, OR, look up, add: a blend with no multiply"),
    say: msg(
      "The result is screen × alpha_mix + colour × (1 − alpha_mix). The table holds the first product. The second is worked out beforehand, as add_colour.",
    ),
    try: msg(
      "Press Mask, OR, Look up and Add in turn. Before each, have the class call out the top four bits of the next row.",
    ),
    misconception: msg("That the look-up gives the final colour. It only dims the screen."),
  })),
  step("bits", { mix: 0 }, { view: "shares" }, () => ({
    question: msg(
      "The blend is screen × alpha_mix + colour × (1\u00a0−\u00a0alpha_mix). Fire covers blue sky, with alpha_mix\u00a0=\u00a00. What shows?",
    ),
    choices: oneOf(msg("Only sky"), msg("Only fire"), msg("Half of each"), msg("Black")),
    headline: msg("This alpha weights the screen, so 0 is opaque"),
    answer: msg("Only fire: the sky’s share of every channel is 0."),
    say: msg("It is the reverse of the alpha in CSS or a PNG. Read the formula and not the name."),
    try: msg("Drag the ring to about half way, and watch the sky come back."),
    misconception: msg("That alpha 0 always means invisible."),
  })),
  step("bits", { screen: 0xffff, mix: 255 }, { view: "mask" }, ({ measured }) => {
    const { screen, result } = measured();
    return {
      question: msg("A fully transparent part of an explosion is blended over pure white, 0xFFFF. What is left?"),
      choices: oneOf(msg("Pure white"), msg("A slightly darker white"), msg("A hint of orange"), msg("Black")),
      headline: msg("Even a transparent pixel loses its four bits"),
      answer: msg(str`A slightly darker white: ${hex(screen, 4)} becomes ${hex(result, 4)}.`),
      say: msg(
        "The mask comes first, and the table cannot give back bits that it never saw. A whole sprite would leave a faint rectangle, so our scenes skip its empty pixels.",
      ),
      try: msg("Ask which colours come through the mask unchanged, then try them as the screen colour."),
      misconception: msg("That multiplying by 1 and adding 0 must change nothing."),
    };
  }),
  step("effects", {}, { view: "labels", paused: "1" }, () => ({
    headline: msg("A sprite pixel picks both a colour and an alpha"),
    say: msg(
      "The sprite is one byte a pixel. Each byte picks an entry of the effects palette, which holds add_colour and the four alpha bits, ready to use.",
    ),
    try: msg("Point at flame, then at smoke, and watch the mark move along the entries. Then slide Time."),
    misconception: msg("That the sprite stores colours, or has one alpha for all its pixels."),
  })),
  step("explosion", { stack: 6 }, { view: "dark", paused: "1" }, ({ measured, measure }) => {
    const [one, six] = [measure("explosion", {}), measured()].map(({ meanError }) => (-meanError).toFixed(2));
    return {
      question: msg(
        str`One explosion leaves a channel ${one} steps too dark on average. Stack six on one spot. What happens to the error?`,
      ),
      choices: oneOf(msg("It shrinks, as errors cancel out"), msg("It stays the same"), msg("It grows")),
      picture: state("explosion", { wipe: 0 }),
      headline: msg("Errors that lean one way pile up"),
      answer: msg(str`It grows, to ${six} steps too dark on average.`),
      say: msg(
        "The mask only clears bits, and alpha is rounded down. Both take light away, and each layer does it again.",
      ),
      try: msg("Slide Stack back to one layer, and ask whether a player would notice."),
      misconception: msg("That rounding errors always average out."),
    };
  }),
  step("race", {}, { view: "bars" }, () => ({
    headline: msg("Is the table still worth it? Measure and see"),
    say: msg(
      "A table trades arithmetic for memory. Since then multiplies have become cheap, and a processor does many at once. These timings are of this computer, and say nothing about the machines of the time.",
    ),
    try: msg("Take a vote on the winner, then run the race twice."),
    misconception: msg("That a look-up is always faster than working the answer out."),
  })),
  step(
    "scene",
    { curve: "cinquefoil", palette: "ice", background: "spiral" },
    { view: "picture", paused: "0" },
    () => ({
      short: true,
      headline: msg("If the question fits in 16 bits, answer it beforehand"),
      say: msg(
        "Pack the inputs into one address and work out every answer once. The price is memory, and whatever had to be rounded to fit.",
      ),
      try: msg(
        "Ask everyone to write down one other thing that such a table could compute. Then open Practice or the worksheet from the menu.",
      ),
      misconception: msg("That tables are only history. Colour grading and checksums still use them."),
    }),
  ),
];
