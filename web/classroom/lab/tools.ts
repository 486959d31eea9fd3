import { html } from "lit/html.js";
import { msg, str } from "../../element/words.js";
import { openDialog } from "../../share/dialog.js";
import { download } from "../../share/download.js";
import type { Desk } from "./desk.js";
import { openHandIn } from "./hand-in.js";

async function saveStarter(desk: Desk): Promise<void> {
  try {
    const { STARTER, starterZip } = await import("./starter/index.js");
    download(`${STARTER}.zip`, await starterZip(desk.lab.pipelines.scenes), "application/zip");
    desk.failure = undefined;
  } catch (error) {
    desk.failure = msg(str`The C starter could not be made: ${(error as Error).message}.`);
  }
  desk.redraw();
}

function askToStartAgain(desk: Desk): void {
  const erase = (): void => {
    desk.store.clear();
    dialog.close();
    desk.redraw();
  };
  const dialog = openDialog(
    msg("Start again"),
    () => html`<p>${msg("This erases your name and all your rules from this browser. On a shared computer, do it once you have handed in.")}</p>
      <p><button type="button" @click=${erase}>${msg("Erase my work")}</button></p>`,
  );
}

export const toolsView = (desk: Desk): unknown => html`<div class="tools">
  <button type="button" @click=${() => openHandIn(desk)}>${msg("Hand in")}</button>
  <button type="button" title=${msg("A zip of three functions to write in C, with tests")} @click=${() => saveStarter(desk)}>${msg("C starter")}</button>
  <p><a href="#mode=marks">${msg("Mark a class")}</a>
    <button type="button" class="quiet" @click=${() => askToStartAgain(desk)}>${msg("Start again")}</button></p></div>`;
