// A figure's full instrument, over the page. Closing it leaves the reader at the sentence.
import { playerOf } from "../element/element.js";
import type { GlowElement } from "../element/element-types.js";
import type { Keys } from "../element/keys.js";
import { msg, speech } from "../element/words.js";
import type { FigureName } from "../engine/types.js";
import { applyKeys, keysOf } from "../share/link.js";
import { relabelTools, toolsMarkup } from "../share/tools.js";

export async function openInstrument(name: FigureName, keys: Keys): Promise<void> {
  const dialog = document.getElementById("explore") as HTMLDialogElement;
  const [heading, holder] = ["h2", ".instrument"].map((selector) => dialog.querySelector(selector) as HTMLElement);
  const figure = document.createElement(`glow-${name}`);
  figure.innerHTML = toolsMarkup();
  relabelTools(figure);
  applyKeys(figure, keys, "attributes");
  holder.replaceChildren(figure);
  // The figure gives the reason itself if it cannot run.
  await figure.ready.catch(() => {});
  heading.textContent = playerOf(figure).face?.title ?? name;
  dialog.lang = speech.page?.tag ?? "en";
  (dialog.querySelector("form button") as HTMLElement).textContent = msg("Close");
  dialog.onclose = () => {
    if (dialog.open) return;
    // The reader's work goes to the essay's own view of it, from which Explore brings it back.
    const view = document.querySelector<GlowElement>(`article glow-${name}`);
    if (view && playerOf(figure).face?.holdsWork) view.params = figure.params;
    holder.replaceChildren();
  };
  dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
  if (figure.isConnected && !dialog.open) dialog.showModal();
}

export function explore(figure: HTMLElement): Promise<void> {
  const { view: _, ...keys } = keysOf(figure);
  return openInstrument(playerOf(figure).state.name, keys);
}
