import { html } from "lit/html.js";
import type { Renderers } from "../../../engine/renderers.js";
import { type Dialog, openDialog } from "../../../platform/dialog.js";
import { t } from "../../../platform/i18n/page.js";
import { sheetOf } from "../../../platform/styles.js";
import styles from "./dialogs.css?inline";
import { thumbnail } from "./figures.js";
import { type Lesson, safeTitle } from "./lesson.js";

export interface Panel extends Dialog {
  title: string;
  /** The lesson's document or the speaker's. */
  owner: Document;
  /** Whether closing it would lose something. Then only its own Close or Escape does. */
  holdsUnkept?(): boolean;
}

const panels = new Set<Panel>();
/** Sends `change` when a panel opens or closes. */
export const panelEvents = new EventTarget();

export const panelsIn = (owner: Document): Panel[] => [...panels].filter((panel) => panel.owner === owner);

export function redrawPanels(): void {
  for (const panel of panels) panel.redraw();
}

/** A dialog with the classroom's styles. */
export function openPanel(owner: Document, title: string, content: () => unknown, size?: "wide"): Panel {
  const panel = { ...openDialog(title, content, size, owner), title, owner };
  panel.root.adoptedStyleSheets = [...panel.root.adoptedStyleSheets, sheetOf(owner, styles)];
  panels.add(panel);
  panelEvents.dispatchEvent(new Event("change"));
  panel.closed.addEventListener("abort", () => {
    panels.delete(panel);
    panelEvents.dispatchEvent(new Event("change"));
  });
  return panel;
}

export function openOverview(
  owner: Document,
  renderers: Renderers,
  { steps }: Pick<Lesson, "steps">,
  present: number,
  go: (index: number) => void,
): void {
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
  const cards = steps.map(
    (step, index) => html`
      <button type="button" aria-current=${index === present} @click=${() => choose(index)}>
        ${thumbnail(renderers, step)} <span dir="auto"><b>${index + 1}</b> ${safeTitle(step)}</span>
      </button>
    `,
  );
  const panel = openPanel(
    owner,
    t("Overview"),
    () => html`<div class="overview" @keydown=${move}>${cards}</div>`,
    "wide",
  );
  buttons()[present].focus();
}
