// Every command with its key, and the ways out of the lesson. It is the key list too.
import { html, nothing } from "lit/html.js";
import { msg } from "../element/words.js";
import { openPanel } from "./dialogs.js";
import type { Command } from "./keyboard.js";
import { keptLessons } from "./store.js";

export interface MenuCommand extends Command {
  label: string;
}

const MOVING = [
  ["→ ↓ Space PgDn", "Reveal, or next step"],
  ["← ↑ PgUp", "Back"],
  ["Home End", "First and last step"],
  ["Tab", "Into the figure, whose controls then take the arrows"],
  ["Esc", "Out of the figure"],
  ["? M", "This menu"],
];

export function openMenu(owner: Document, commands: MenuCommand[]): void {
  const command = ({ keys: [key], label, run }: MenuCommand): unknown => {
    const press = (): void => {
      panel.close();
      run(owner);
    };
    return html`<button type="button" aria-keyshortcuts=${key} @click=${press}>${label}<kbd aria-hidden="true">${key.toUpperCase()}</kbd></button>`;
  };
  const own = keptLessons().filter(({ name }) => name);
  const links =
    (): unknown => html`<section @click=${({ target }: Event) => (target as Element).matches("a") && panel.close()}><h3>Lessons</h3>
      <a href="#lesson=standard">The 50-minute lesson</a>
      <a href="#lesson=short">The 15-minute lesson</a>
      ${own.length > 0 ? html`<h3>${msg("Your lessons")}</h3>` : nothing}
      ${own.map(({ id, name }) => html`<a href="#mine=${id}">${name}</a>`)}
      <h3>For students</h3>
      <a href="#mode=practice">Practice</a>
      <a href="#mode=lab">${msg("Lab")}</a>
      <a href="#mode=worksheet&seed=1">Worksheet</a>
      <a href="#mode=answers&seed=1">Answer key</a>
      <h3>Glowtable</h3>
      <a href="index.html">The article</a>
      ${document.querySelector("a[download]") && html`<a href="glowtable-offline.html" download>Download for offline use</a>`}
    </section>`;
  const content = (): unknown => html`<div class="menu">
    <section><h3>Present</h3>${commands.map(command)}</section>
    <section><h3>Move</h3><dl>${MOVING.map(([keys, what]) => html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${what}</dd>`)}</dl>
      <p class="hint">On a touch screen, swipe or use the buttons at the bottom.</p></section>
    ${owner === document ? links() : nothing}</div>`;
  const panel = openPanel(owner, "Menu and keys", content, "wide");
}
