import { html, nothing } from "lit/html.js";
import { group, standardControl } from "../element/controls.js";
import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { directionOf } from "../element/undo-keys.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/sketch.js";
import { History } from "../sketch/history.js";
import { lookChooser } from "../sketch/looks.js";
import { open, pathControl, travel } from "../sketch/path-control.js";
import { Pen } from "../sketch/pen.js";
import { rulesControl } from "../sketch/rules.js";
import type { Sketch } from "../sketch/types.js";
import wordStyles from "../sketch/words.css?inline";
import { colourInput } from "./shared/colour-input.js";
import {
  foregroundLine,
  glowControls,
  inPercent,
  inPixels,
  pixelCount,
  selectionLines,
  stampTable,
} from "./shared/glow.js";
import { ruleBoxStyles } from "./shared/rule-box.js";
import styles from "./sketch.css?inline";

function colours({ params: { ramp, sky }, set }: Sketch): unknown {
  return html`<div class="colours wide">${group(
    msg("From the glow’s edge to its core"),
    ramp.map((colour, at) =>
      colourInput(msg(str`Colour ${at + 1}`), colour, (to) =>
        set({ ramp: ramp.map((old, i) => (i === at ? to : old)) }),
      ),
    ),
  )}${colourInput(msg("Sky"), sky[0], (to) => set({ sky: [to] }))}</div>`;
}

const tableControl = () => ({
  label: msg("Your table takes"),
  choices: { guess: msg("Work it out"), blend: msg("Two indices"), direct: msg("a and b") },
});

function historyOf({ kept }: Sketch): History {
  kept.history ??= new History();
  return kept.history as History;
}

function stage(figure: Sketch, pen: Pen): unknown {
  const history = historyOf(figure);
  history.see(figure.params);
  const isDrawing = figure.params.path === "drawing";
  const hint = isDrawing && figure.params.drawing.length === 0 && msg("Draw here, or drop an SVG file");
  const picture = figure.pane(
    "picture",
    isDrawing
      ? msg("Your drawing in light. Enter draws a line to the chosen pixel, and Enter again lifts the pen")
      : msg("Your words in light"),
    {
      ...(isDrawing && pen.on(figure, () => history.endGesture())),
      bare: true,
      extras: hint ? html`<span class="tag">${hint}</span>` : nothing,
    },
  );
  const dropped = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    const take = (): void => {
      if (event.defaultPrevented) return;
      event.preventDefault();
      history.endGesture();
      open(file, figure);
    };
    // The page may have a use for another file. If not, the browser would leave the drawing to show it.
    if (file?.name.match(/\.svgz?$|^glowtable-sketch.*\.txt$/i)) take();
    else addEventListener("drop", take, { once: true });
  };
  return html`<div class="board" @dragover=${(event: Event) => event.preventDefault()} @drop=${dropped}>${picture}</div>`;
}

export const instrument = instrumentOf(compiled, () => {
  const pen = new Pen();
  return {
    title: msg("Your own glow"),
    basis: "ours",
    credit: msg("The reported method, along a path of your own."),
    styles: ruleBoxStyles + wordStyles + styles,
    plays: true,
    holdsWork: true,
    controls: {
      path: { label: msg("Path"), primary: true, custom: (figure) => pathControl(figure, historyOf(figure)) },
      ramp: { label: msg("Look"), primary: true, custom: lookChooser },
      sky: { label: msg("Colours"), primary: true, custom: colours },
      tick: { label: msg("Time"), primary: true },
      size: { label: msg("Size"), display: inPixels },
      brightness: { label: msg("Brightness") },
      spacing: { label: msg("Spacing"), display: inPercent },
      zoom: { label: msg("Zoom"), display: inPercent },
      slant: {
        label: msg("Slant"),
        custom: (figure) =>
          figure.params.path === "text"
            ? standardControl(figure, "slant", { label: msg("Slant"), display: inPercent })
            : nothing,
      },
      ripple: { label: msg("Ripple"), display: inPixels },
      backdrop: { label: msg("Backdrop"), display: inPercent },
      write: { label: msg("Write on") },
      background: glowControls().background,
      profile: { ...glowControls().profile, choices: { neon: msg("Neon"), ...glowControls().profile.choices } },
      turn: { label: msg("Turn"), choices: { off: msg("Still"), sway: msg("Sway"), spin: msg("Spin") } },
      push: {
        label: msg("Rule pushes"),
        choices: { up: msg("Upward"), right: msg("Sideways"), near: msg("Nearer"), aside: msg("Off the line") },
      },
      "rule-motion": { label: msg("Rules"), custom: rulesControl },
      table: {
        label: tableControl().label,
        custom: (figure) => (figure.measured.hasTable ? standardControl(figure, "table", tableControl()) : nothing),
      },
    },
    stage: (figure) => stage(figure, pen),
    onKey(figure, event) {
      const direction = directionOf(event);
      if (direction) travel(figure, historyOf(figure), direction);
    },
    summary: ({ measured }) =>
      msg(
        str`Stamps: ${grouped(measured.stamps)}, which light ${pixelCount(measured.lit)}. Point at a pixel to see its arithmetic.`,
      ),
    story: ({ traced }) => [foregroundLine(traced), ...selectionLines(traced)],
    table: ({ traced }) => stampTable(traced),
  };
});
