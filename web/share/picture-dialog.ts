import { playerOf } from "../element/element.js";
import { msg } from "../element/words.js";
import { loadFace } from "../faces.js";
import { openDialog } from "./dialog.js";
import { loadPictureForm } from "./picture-form.js";

export async function openPictureDialog(figure: Element): Promise<void> {
  const { state } = playerOf(figure);
  const form = await loadPictureForm(await loadFace(state.name, state.view), figure, () => dialog.redraw());
  const dialog = openDialog(msg("Take it away"), () => form.render());
  dialog.closed.addEventListener("abort", () => form.cancel());
}
