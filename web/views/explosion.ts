import { html } from "lit/html.js";
import { alone, tile, tiles, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import {
  type Battle,
  battlefield,
  battleLines,
  battleStyles,
  errorKey,
  meanSummary,
  stackControl,
} from "../figures/shared/hicolor-battle.js";
import { compiled, spec } from "../generated/figures/explosion.js";
import styles from "./explosion.css?inline";

const TABLE_ALONE = { wipe: spec.params.wipe.max };
/** Each blast straddles the divider or has a twin across it, so that the two sides differ only in their blend. */
const TWINS = [
  [66, 128, 0],
  [258, 128, 0],
  [160, 104, 30],
  [100, 66, 132],
  [220, 66, 132],
  [160, 130, 186],
];

const withErrors = (figure: Battle): unknown =>
  html`<div class="keyed"><div>${tiles([tile(figure, "picture", msg("The table blend")), tile(figure, "error", msg("Its error, in steps"))], { stacks: true, lead: 1 })}</div>${errorKey(figure)}</div>`;

export const views = viewsOf(compiled, () => ({
  game: {
    title: msg("In the game"),
    basis: "ours",
    height: [400, 280],
    plays: true,
    start: { blasts: TWINS, tick: 54 },
    styles: battleStyles,
    controls: { tick: { label: msg("Time") } },
    stage: (figure) => alone(figure, "picture", msg("Click, tap or press Enter to detonate"), battlefield(figure)),
    story: battleLines,
  },
  dark: {
    title: msg("The error leans dark"),
    basis: "ours",
    height: [400, 545],
    start: TABLE_ALONE,
    styles: battleStyles + styles,
    controls: { stack: stackControl() },
    stage: withErrors,
    summary: meanSummary,
    story: battleLines,
  },
  rectangle: {
    title: msg("Transparent is not free"),
    basis: "ours",
    height: [380, 520],
    start: { ...TABLE_ALONE, zero: "blended", blasts: [[84, 84, 0]], tick: 45 },
    styles: battleStyles + styles,
    controls: {
      zero: { label: msg("Sprite index 0"), choices: { blended: msg("Blend index 0"), skipped: msg("Skip it") } },
    },
    stage: withErrors,
    story: battleLines,
  },
}));
