// Every command with its key, and the ways out of the lesson. It is the key list too.
import { html, nothing } from "lit/html.js";
import { msg } from "../element/words.js";
import { keysToText } from "../share/address.js";
import { openPanel } from "./dialogs.js";
import type { Command } from "./keyboard.js";
import type { Languages } from "./languages.js";
import { keptLessons } from "./store.js";

export interface MenuCommand extends Command {
  label: string;
}

const moving = () => [
  ["→ ↓ Space PgDn", msg("Reveal, or next step")],
  ["← ↑ PgUp", msg("Back")],
  ["Home End", msg("First and last step")],
  ["Tab", msg("Into the figure, whose controls then take the arrows")],
  ["Esc", msg("Out of the figure")],
  ["? M", msg("This menu")],
];

export function openMenu(owner: Document, commands: MenuCommand[], languages: Languages): void {
  const link = (mode: string): string => [`#mode=${mode}`, keysToText(languages.keys)].filter(Boolean).join("&");
  const command = ({ keys: [key], label, run }: MenuCommand): unknown => {
    const press = (): void => {
      panel.close();
      run(owner);
    };
    return html`<button type="button" aria-keyshortcuts=${key} @click=${press}>${label}<kbd aria-hidden="true">${key.toUpperCase()}</kbd></button>`;
  };
  const own = keptLessons().filter(({ name }) => name);
  const links =
    (): unknown => html`<section @click=${({ target }: Event) => (target as Element).matches("a") && panel.close()}><h3>${msg("Lessons")}</h3>
      <a href="#lesson=standard">${msg("The 50-minute lesson")}</a>
      <a href="#lesson=short">${msg("The 15-minute lesson")}</a>
      ${own.length > 0 ? html`<h3>${msg("Your lessons")}</h3>` : nothing}
      ${own.map(({ id, name }) => html`<a href="#mine=${id}">${name}</a>`)}
      <h3>${msg("For students")}</h3>
      <a href=${link("practice")}>${msg("Practice")}</a>
      <a href=${link("lab")}>${msg("Lab")}</a>
      <a href=${link("worksheet&seed=1")}>${msg("Worksheet")}</a>
      <a href=${link("answers&seed=1")}>${msg("Answer key")}</a>
      <h3>Glowtable</h3>
      <a href="index.html">${msg("The article")}</a>
      ${document.querySelector("a[download]") && html`<a href="glowtable-offline.html" download>${msg("Download for offline use")}</a>`}
    </section>`;
  const content = (): unknown => html`<div class="menu">
    <section><h3>${msg("Present")}</h3>${commands.map(command)}</section>
    <section><h3>${msg("Move")}</h3><dl>${moving().map(([keys, what]) => html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${what}</dd>`)}</dl>
      <p class="hint">${msg("On a touch screen, swipe or use the buttons at the bottom.")}</p></section>
    ${owner === document ? links() : nothing}</div><hr>${languages.tools(owner, () => panel.close())}`;
  const panel = openPanel(owner, msg("Menu and keys"), content, "wide");
}
