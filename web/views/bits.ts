import { html, nothing, svg } from "lit/html.js";
import { segments } from "../element/controls.js";
import type { Control, Line } from "../element/face.js";
import { percent } from "../element/format.js";
import { handle, pinnedAt, pixelTrack } from "../element/handle.js";
import { outline } from "../element/pane.js";
import { tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { blendLines, channelNames, unrounded, word } from "../figures/shared/hicolor.js";
import { swatchStrip } from "../figures/shared/hicolor-swatches.js";
import { BITS, bitClasses, bitFace, bitNames, bitOf } from "../figures/shared/register.js";
import {
  type Bits,
  bitCells,
  bitLine,
  blendRows,
  colourReading,
  mixControl,
  registerLines,
  rowStyles,
  screenControl,
  stepNames,
  stepSummary,
  swatchLines,
  swatchNames,
} from "../figures/shared/register-rows.js";
import { compiled } from "../generated/figures/bits.js";
import ownStyles from "./bits.css?inline";

const styles = rowStyles + ownStyles;

/** Its alpha, 0101, reads differently backwards, and its mix lies between two fifteenths. */
const EXAMPLE = { green: 144, blue: 32, mix: 100 };
/** The columns above which a0 to a3 wait for their holes. */
const DOCK = [11, 10, 9, 8];
const SHADE_WIDTH = 8;

const stepSegments = (names: string[]): Control<Bits> => ({
  label: msg("Step"),
  custom: ({ params, set }) =>
    segments(
      msg("Step"),
      names.map((name, step) => [name, step === Math.min(params.step, names.length - 1), () => set({ step })]),
    ),
});

const binary = (alpha: number): string => alpha.toString(2).padStart(4, "0");

function shares({ params: { mix }, measured, pane, set }: Bits): unknown {
  const { screenShare, effectShare, exact, channels } = measured;
  const bars = channelNames().map((name, c) => {
    const max = 2 ** channels[c].bits - 1;
    const bar = (term: string, share: number): unknown =>
      html`<i class=${term} .style=${`width:${percent(share / max)}`}></i>`;
    return html`<div class="share"><span>${name}</span><span><b class="secondary">${screenShare[c].toFixed(1)}</b> + <b class="foreground">${effectShare[c].toFixed(1)}</b> ≈ ${msg(str`${exact[c].toFixed(1)} of ${max}`)}</span>
      <div>${bar("secondary", screenShare[c])}${bar("foreground", effectShare[c])}</div></div>`;
  });
  const grip = handle({
    label: msg(str`alpha_mix, now ${mix} of 255`),
    x: pixelTrack(mix, 256),
    y: pinnedAt(0.5),
    move: (to) => set({ mix: to }),
    fill: "none",
  });
  return html`<div class="stack shares"><div><div class="ends" aria-hidden="true"><b class="foreground">${msg("0: all effect")}</b><b class="alpha">alpha_mix = ${(mix / 255).toFixed(2)}</b><b class="secondary">${msg("1: all screen")}</b></div>
    ${pane("mixes", msg("The mix, from all effect to all screen"), { bare: true, extras: grip })}</div>${bars}</div>`;
}

function masking(figure: Bits): unknown {
  const { mask, registers } = figure.measured;
  const [screen, masked] = registers;
  const maskCells = BITS.map(
    (bit) => html`<span class="bit ${bitOf(mask, bit) ? "" : "in-a set"}"><b>${bitOf(mask, bit)}</b></span>`,
  );
  return html`<div class="stack masking"><div>${[
    bitLine("", msg("screen"), bitCells(figure, "screen", screen.value), colourReading(screen)),
    bitLine("", `& ${msg("mask")}`, maskCells, html`<b>${word(mask)}</b>`),
    bitLine("", msg("= masked"), bitCells(figure, "masked", masked.value), colourReading(masked)),
  ]}</div>${swatchStrip(figure, "masked", [msg("Before"), msg("After")])}</div>`;
}

/** Four bits of the pixel drop out of their places, and alpha's four come down into them. */
function stealing({ params, measured, pane }: Bits): unknown {
  const { screen, alphaInt, alphaBits } = measured;
  const names = bitNames(params.format);
  const cell = (name: string, digit: number, kind: string, column: number, from = column): unknown =>
    html`<span class="${bitClasses(name, digit === 1)} ${kind}" .style=${`grid-column:${column + 1};--away:${from - column}`}>${bitFace(name, digit)}</span>`;
  const pixel = BITS.map((bit) =>
    cell(names[bit], bitOf(screen, bit), alphaBits.includes(bit) ? "leaves" : "", 15 - bit),
  );
  const alpha = (kind: string, columnOf: (a: number) => number): unknown =>
    DOCK.map((dock, a) => cell(`a${a}`, bitOf(alphaInt, a), kind, columnOf(a), dock));
  const holes = alphaBits.map((bit) => html`<span class="bit gone" .style=${`grid-column:${16 - bit}`}></span>`);
  const wires = alphaBits.map(
    (bit, a) => svg`<path d="M${DOCK[a] + 0.5} 0C${DOCK[a] + 0.5} .7 ${15.5 - bit} .3 ${15.5 - bit} 1"/>`,
  );
  return html`<div class="stack"><div class="theft ${params.step > 0 ? "cleared" : ""} ${params.step > 1 ? "filled" : ""}" aria-hidden="true">
    <div class="register"><b class="alpha aside">alpha_int = ${alphaInt}</b>${alpha("docked", (a) => DOCK[a])}</div>
    <svg viewBox="0 0 16 1" preserveAspectRatio="none">${wires}</svg>
    <div class="register">${holes}${pixel}${alpha("arrives", (a) => 15 - alphaBits[a])}</div>
    <span class="plain lost">${msg("given up")}</span></div>
    ${pane("shades", msg("This pixel’s 16 addresses hold its 16 shades"), { overlay: outline(alphaInt * SHADE_WIDTH, 0, SHADE_WIDTH, SHADE_WIDTH) })}</div>`;
}

/** The channels whose sums do not fit. */
const overflows = ({ measured: { registers, overdriven, channels } }: Bits): boolean[] => {
  const carries = registers[4].value ^ overdriven[0].value ^ overdriven[1].value;
  return channels.map(({ shift, bits }) => bitOf(carries, shift + bits) === 1);
};

function carrying(figure: Bits): unknown {
  const { registers, overdriven, channels } = figure.measured;
  const landings = channels.filter((_, c) => overflows(figure)[c]).map(({ shift, bits }) => shift + bits);
  const arrows = landings.map((bit) => html`<i class="carry" .style=${`right:${percent(bit / 16)}`}></i>`);
  const row = (label: string, register: (typeof registers)[number], marks: unknown = nothing): unknown =>
    bitLine("", label, [bitCells(figure, "sum", register.value), marks], colourReading(register));
  const flashes = [tile(figure, "flash", msg("As it should be")), tile(figure, "overdriven", msg("Overdriven"))];
  return html`<div class="carrying"><div>${tiles(flashes)}</div><div>${[
    row("alpha_remap[…]", registers[4]),
    row("+ add_colour", overdriven[0]),
    row(msg("= the result"), overdriven[1], arrows),
  ]}</div></div>`;
}

function carrySummary(figure: Bits): string {
  const { registers, overdriven } = figure.measured;
  const c = overflows(figure).lastIndexOf(true);
  if (c < 0) return msg("Every sum fits its channel, so nothing carries.");
  const [kept, added] = [registers[4].levels[c], overdriven[0].levels[c]];
  return [
    msg(str`Red’s ${kept} + ${added} does not fit, and its carry is lost.`),
    msg(str`Green’s ${kept} + ${added} does not fit, and carries into red.`),
    msg(str`Blue’s ${kept} + ${added} does not fit, and carries into green.`),
  ][c];
}

const mixLines = ({ traced: { sprites, exact, rgb } }: Bits): Line[] => [
  ["alpha_mix", `${sprites[0].mix}/255`, "alpha"],
  [msg("channels"), unrounded(exact)],
  [msg("rounded"), exact.map(Math.round).join(", "), undefined, rgb],
];

export const views = viewsOf(compiled, () => ({
  shares: {
    title: msg("A mix is two shares"),
    basis: "reported",
    height: [255, 270],
    start: EXAMPLE,
    styles,
    stage: shares,
    summary: () => msg("Each bar is the screen’s share, and then the effect’s."),
    story: mixLines,
  },
  mask: {
    title: msg("Clearing four bits"),
    basis: "reported",
    height: [265, 330],
    start: EXAMPLE,
    styles,
    controls: { screen: screenControl() },
    stage: masking,
    summary: ({ measured: { registers } }) =>
      msg(str`The channels ${registers[0].levels.join(", ")} become ${registers[1].levels.join(", ")}.`),
    story: ({ measured, traced }) => registerLines(measured.registers["swatch" in traced ? traced.swatch : 0]),
  },
  steal: {
    title: msg("Stealing bits"),
    basis: "reported",
    height: [320, 380],
    start: { ...EXAMPLE, step: 2 },
    styles,
    controls: { step: stepSegments([msg("Pixel"), msg("Mask"), "OR"]), mix: mixControl() },
    stage: stealing,
    summary: ({ measured: { alphaInt, masked, index } }) =>
      msg(
        str`Alpha ${alphaInt} is ${binary(alphaInt)}. In the holes of ${word(masked)} it makes the address ${word(index)}.`,
      ),
    story: ({ traced: { sprites, rgb } }) => [
      ["alpha_int", `${sprites[0].alphaInt} = ${binary(sprites[0].alphaInt)}`, "alpha"],
      blendLines(sprites[0])[0],
      [msg("holds"), word(sprites[0].alphaRemap), undefined, rgb],
    ],
  },
  blend: {
    title: msg("The blend"),
    basis: "reported",
    height: [385, 510],
    start: EXAMPLE,
    styles,
    controls: { step: stepSegments(stepNames()) },
    stage: (figure) =>
      html`<div class="stack"><div>${blendRows(figure)}</div>${swatchStrip(figure, "swatches", swatchNames(figure))}</div>`,
    summary: stepSummary,
    story: swatchLines,
  },
  carry: {
    title: msg("One add for three channels"),
    basis: "ours",
    height: [380, 400],
    start: { red: 90, green: 255, blue: 60, mix: 100 },
    styles,
    controls: { overdrive: { label: msg("The effect’s share"), display: (share) => `${share}%` } },
    stage: carrying,
    summary: carrySummary,
    story: ({ traced: { sprites, rgb } }) => blendLines(sprites[0], rgb),
  },
}));
