// What glows: the reader's words, a drawing or a file. And the way back.
import { html, type TemplateResult } from "lit/html.js";
import { action, segments } from "../element/controls.js";
import type { Direction } from "../element/undo-keys.js";
import { msg, str } from "../element/words.js";
import { fileButton } from "../share/file-button.js";
import type { History } from "./history.js";
import { textBox, textRefusal } from "./text.js";
import type { Sketch } from "./types.js";

export function open(file: File | undefined, figure: Sketch): void {
  if (!file) return;
  import("./files.js").then(
    ({ openInSketch }) => openInSketch(file, figure),
    ({ message }) => figure.setLocal({ said: msg(str`This figure cannot run here: ${message}.`) }),
  );
}

export function travel(figure: Sketch, history: History, direction: Direction): void {
  figure.setLocal({ said: "" });
  figure.set(history.step(direction));
}

function drawingTools(figure: Sketch, history: History): TemplateResult {
  const picked = (file: File): void => {
    history.endGesture();
    open(file, figure);
  };
  const clear = (): void => {
    history.endGesture();
    figure.setLocal({ said: "" });
    figure.set({ drawing: [] });
  };
  return html`<div class="row">${fileButton(msg("Open an SVG"), picked, ".svg,.txt")}${action(msg("Clear"), figure.params.drawing.length > 0, clear)}</div>`;
}

export function pathControl(figure: Sketch, history: History): TemplateResult {
  const isText = figure.params.path === "text";
  const step = (direction: Direction, label: string): unknown =>
    action(label, history.can(direction), () => travel(figure, history, direction));
  const choose = (path: "text" | "drawing") => (): void => {
    figure.setLocal({ said: "" });
    figure.set({ path });
  };
  return html`<div class="path wide">${segments(msg("Path"), [
    [msg("Words"), isText, choose("text")],
    [msg("Drawing"), !isText, choose("drawing")],
  ])}<div class="row">${step("undo", msg("Undo"))}${step("redo", msg("Redo"))}</div>${
    isText ? textBox(figure) : drawingTools(figure, history)
  }<p class="refusal" role="status">${figure.local.said || (isText ? textRefusal(figure) : "")}</p></div>`;
}
