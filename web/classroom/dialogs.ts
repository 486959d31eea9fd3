import { html } from "lit/html.js";
import { sheetOf } from "../element/styles.js";
import type { Core } from "../engine/core.js";
import { type Dialog, openDialog } from "../share/dialog.js";
import styles from "./dialogs.css?inline";
import { thumbnail } from "./figures.js";
import { type Lesson, safeTitle } from "./lesson.js";

/** A dialog with the classroom's styles. */
export function openPanel(title: string, content: () => unknown, size?: "wide"): Dialog {
  const dialog = openDialog(title, content, size);
  dialog.root.adoptedStyleSheets = [...dialog.root.adoptedStyleSheets, sheetOf(document, styles)];
  return dialog;
}

export function openOverview(core: Core, lesson: Lesson, present: number, go: (index: number) => void): void {
  const buttons = (): HTMLElement[] => [...panel.root.querySelectorAll<HTMLElement>(".overview button")];
  const move = (event: KeyboardEvent): void => {
    const all = buttons();
    const columns = all.filter(({ offsetTop }) => offsetTop === all[0].offsetTop).length;
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!stride) return;
    event.preventDefault();
    all[all.indexOf(event.target as HTMLElement) + stride]?.focus();
  };
  const choose = (index: number): void => {
    panel.close();
    go(index);
  };
  const cards = lesson.map(
    (
      step,
      index,
    ) => html`<button type="button" aria-current=${index === present} @click=${() => choose(index)}>${thumbnail(core, step)}
      <span><b>${index + 1}</b> ${safeTitle(step)}</span></button>`,
  );
  const panel = openPanel("Overview", () => html`<div class="overview" @keydown=${move}>${cards}</div>`, "wide");
  buttons()[present].focus();
}
