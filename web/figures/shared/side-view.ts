// The eye, the screen and two points, seen from the side.
import { html, svg } from "lit/html.js";
import type { FigureOf } from "../../element/face.js";
import { percent } from "../../element/format.js";
import { handle } from "../../element/handle.js";
import { msg, str } from "../../element/words.js";
import { type compiled, spec } from "../../generated/figures/projection.js";
import styles from "./side-view.css?inline";

type Projection = FigureOf<typeof compiled>;

export const sideStyles: string = styles;

/** The drawing's edges, in hundredths of the curves' radius from the eye. Up is stretched, to part the two rays. */
const ACROSS: [number, number] = [-40, 500];
const UP: [number, number] = [75, -75];
const SCREEN = 100;
const [DISTANCE, HEIGHT] = spec.params.points.fields;

const place = (distance: number, height: number): string =>
  `left:${percent((distance - ACROSS[0]) / (ACROSS[1] - ACROSS[0]))};top:${percent((height - UP[0]) / (UP[1] - UP[0]))}`;

export function sideView({ params: { points }, measured, set }: Projection): unknown {
  const rays = points.map(([distance, height]) => svg`<path class="ray" d="M0 0L${distance} ${-height}"/>`);
  const marks = points.map(([distance, height], i) => [
    html`<i class="landing" .style=${place(SCREEN, (height * SCREEN) / distance)}></i>`,
    handle({
      label: msg(str`A point ${(distance / 100).toFixed(2)} from the eye`),
      x: { ...DISTANCE, value: distance, edges: ACROSS },
      y: { ...HEIGHT, value: height, edges: UP },
      move: (...point) => set({ points: points.with(i, point) }),
      fill: "var(--foreground)",
    }),
    html`<b class="name foreground over" .style=${place(distance, height)}>${msg(str`${measured.points[i].size} px`)}</b>`,
  ]);
  return html`<div class="pane"><div class="side"><svg viewBox="${ACROSS[0]} ${-UP[0]} ${ACROSS[1] - ACROSS[0]} ${UP[0] - UP[1]}" preserveAspectRatio="none" aria-hidden="true">
    <path class="axis" d="M0 0H${ACROSS[1]}"/><path class="screen" d="M${SCREEN} -44v88"/>${rays}</svg>
    <i class="eye" .style=${place(0, 0)}></i><b class="name" .style=${place(0, -4)}>${msg("eye")}</b><b class="name" .style=${place(SCREEN, -44)}>${msg("screen")}</b>${marks}</div>
    <span class="caption">${msg("From the side: drag a point")}</span></div>`;
}

export function sizesSummary({ params: { points }, measured }: Projection): string {
  const [one, other] = points.map(([distance]) => (distance / 100).toFixed(1));
  const [first, second] = measured.points;
  return msg(str`At distance ${one} the stamp is ${first.size} pixels wide. At ${other} it is ${second.size}.`);
}
