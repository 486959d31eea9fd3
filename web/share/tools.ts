// The buttons that our own pages add to a figure. An element on someone else's page has none.
import { keysToText } from "./address.js";
import { keysOf } from "./link.js";

const LABELS = { link: "Copy link", picture: "Save PNG", embed: "Embed" };
export type Tool = keyof typeof LABELS;

const DIALOGS = {
  picture: async (figure: Element) => (await import("./picture-dialog.js")).openPictureDialog(figure),
  embed: async (figure: Element) => (await import("./embed-dialog.js")).openEmbedDialog(figure),
};

export const toolsMarkup = (tools = Object.keys(LABELS) as Tool[]): string =>
  tools.map((tool) => `<button type="button" slot="tools" data-tool="${tool}">${LABELS[tool]}</button>`).join("");

/** Changes a button's text for a moment, without changing its width. */
function confirm(button: HTMLElement, text: string, label: string): void {
  button.style.width = `${button.getBoundingClientRect().width}px`;
  button.ariaLive = "polite";
  button.textContent = text;
  setTimeout(() => {
    button.textContent = label;
    button.style.width = "";
  }, 1600);
}

/** @param page The address, from this page, that copied links open. */
export function listenToTools(page: string): void {
  document.addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-tool]");
    const figure = button?.parentElement;
    if (!button || !figure) return;
    const tool = button.dataset.tool as Tool;
    if (tool !== "link") return DIALOGS[tool](figure).catch(() => confirm(button, "Failed", LABELS[tool]));
    const link = new URL(`${page}#${keysToText(keysOf(figure))}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      confirm(button, "Copied", LABELS.link);
    } catch {
      const { copyField, openDialog } = await import("./dialog.js");
      openDialog("Copy this link", () => copyField("Link", link))
        .root.querySelector("textarea")
        ?.focus();
    }
  });
}
