import { playerOf } from "../element/element.js";
import { loadCore } from "../engine/core.js";
import { openDialog } from "./dialog.js";
import { PictureForm } from "./picture-form.js";

export async function openPictureDialog(figure: Element): Promise<void> {
  const form = new PictureForm(await loadCore(), playerOf(figure).state, () => dialog.redraw());
  const dialog = openDialog("Save a picture", () => form.render());
  dialog.closed.addEventListener("abort", () => form.cancel());
}
