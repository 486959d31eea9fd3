import { msg } from "../element/words.js";
import { fitsInLink, keysToText } from "./address.js";
import { keysOf } from "./link.js";

/** Changes a button's text for a moment, without changing its width. */
export function confirm(button: HTMLElement, text: string, label: string): void {
  button.style.width = `${button.getBoundingClientRect().width}px`;
  button.setAttribute("aria-live", "polite");
  button.textContent = text;
  setTimeout(() => {
    button.textContent = label;
    button.style.width = "";
  }, 1600);
}

/** @param page The address, from this page, that the link opens. */
export async function copyLink(button: HTMLElement, figure: HTMLElement, page: string): Promise<void> {
  const { at } = figure.dataset;
  const link = new URL(`${page}#${keysToText({ ...keysOf(figure), ...(at && { at }) })}`, location.href).href;
  if (!fitsInLink(keysOf(figure))) return (await import("./too-long.js")).offerFile(keysOf(figure));
  try {
    await navigator.clipboard.writeText(link);
    confirm(button, msg("Copied"), msg("Copy link"));
  } catch {
    const { copyField, openDialog } = await import("./dialog.js");
    openDialog(msg("Copy this link"), () => copyField(msg("Link"), link))
      .root.querySelector("textarea")
      ?.focus();
  }
}
