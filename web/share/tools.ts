// The buttons that our own pages add to a figure. An element on someone else's page has none.
import { msg } from "../element/words.js";
import { confirm, copyLink } from "./copy-link.js";

const labels = () => ({
  explore: msg("Explore"),
  link: msg("Copy link"),
  embed: msg("Embed"),
  picture: msg("Save"),
});
export type Tool = keyof ReturnType<typeof labels>;
type Opener = (figure: HTMLElement) => Promise<void>;

const DIALOGS: Partial<Record<Tool, Opener>> = {
  picture: async (figure) => (await import("./picture-dialog.js")).openPictureDialog(figure),
  embed: async (figure) => (await import("./embed-dialog.js")).openEmbedDialog(figure),
};

const buttons = (tools: Tool[], attributes = ""): string =>
  tools.map((tool) => `<button type="button"${attributes} data-tool="${tool}">${labels()[tool]}</button>`).join("");

/** A row of buttons, as children of the element. */
export const toolsMarkup = (tools: Tool[] = ["link", "picture", "embed"]): string => buttons(tools, ' slot="tools"');

/** One quiet button that opens them all, for the caption of a <figure> whose first child is the element. */
export const menuMarkup = (): string =>
  `<details class="menu"><summary aria-label="${msg("Explore, link, embed or save this figure")}"></summary><div>${buttons(["explore", "link", "embed", "picture"])}</div></details>`;

/** Puts away the open menu, unless `within` is part of it. */
function closeMenu(within?: Node): HTMLElement | undefined {
  const menu = document.querySelector<HTMLDetailsElement>(".menu[open]");
  if (!menu || (within && menu.contains(within))) return undefined;
  menu.open = false;
  return menu.firstElementChild as HTMLElement;
}

/** @param page The address, from this page, that copied links open. */
export function listenToTools(page: string, explore?: Opener): void {
  for (const type of ["pointerdown", "focusin"])
    document.addEventListener(type, ({ target }) => closeMenu(target as Node), true);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu()?.focus());
  document.addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-tool]");
    if (!button) return;
    const figure = (button.slot ? button.parentElement : button.closest("figure")?.firstElementChild) as HTMLElement;
    const tool = button.dataset.tool as Tool;
    // A link holds every value, and a figure that has not loaded does not know them all.
    await (figure as { ready?: Promise<void> }).ready?.catch(() => {});
    if (tool === "link") return copyLink(button, figure, page);
    // The dialog gives the focus back to what had it.
    const opener = closeMenu();
    opener?.focus();
    (DIALOGS[tool] ?? explore)?.(figure).catch(() => {
      opener?.click();
      confirm(button, msg("Failed"), labels()[tool]);
    });
  });
}
