import { html } from "lit/html.js";
import { msg, str } from "../../element/words.js";
import { openDialog } from "../../share/dialog.js";
import { download } from "../../share/download.js";
import { textField } from "../../share/fields.js";
import type { Desk } from "./desk.js";
import { handInFormat, LONGEST_NAME, writeWork } from "./work.js";

/** Short enough for any file system, even at four bytes a letter. */
const fileNameFor = (name: string): string =>
  `${["lab", ...(name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-").match(/^.{0,50}/u)}.json`;

export function openHandIn(desk: Desk): void {
  const { store } = desk;
  let status = "";
  const save = (event: Event): void => {
    event.preventDefault();
    const name = store.work.name.trim();
    if (name) download(fileNameFor(name), writeWork({ ...store.work, name }, handInFormat), "application/json");
    status = name
      ? msg(str`Give ${fileNameFor(name)} to your teacher. Look for it among your downloads.`)
      : msg("Type your name first.");
    dialog.redraw();
  };
  const dialog = openDialog(
    msg("Hand in"),
    () => html`<form @submit=${save}><section>
      <p>${msg(str`You have solved ${desk.solved} of ${desk.lab.checkers.length}. The file holds your name and your rules, finished or not. Nothing is sent anywhere.`)}</p>
      ${textField(msg("Your name"), store.work.name, (name) => store.change({ name }), { longest: LONGEST_NAME })}
      <p><button>${msg("Save the file")}</button></p><p role="status">${status}</p></section></form>`,
  );
  dialog.root.querySelector("input")?.focus();
}
