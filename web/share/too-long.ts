// A state that no link can hold is offered as a file of the same keys.
import { html } from "lit/html.js";
import { button } from "../element/controls.js";
import type { Keys } from "../element/keys.js";
import { msg } from "../element/words.js";
import { keysToText } from "./address.js";
import { openDialog } from "./dialog.js";
import { download } from "./download.js";

export function offerFile(keys: Keys): void {
  const save = (): void => download(`glowtable-${keys.figure}.txt`, keysToText(keys), "text/plain");
  openDialog(
    msg("Too long for a link"),
    () =>
      html`<p>${msg("A link holds 16 KB. Save this as a file instead: dropped on a sketch, it opens whole. An embedded element holds it too.")}</p>${button(msg("Save as a file"), save)}`,
  );
}
