// Every command with its key, and the ways out of the lesson. It is the key list too.
import { html } from "lit/html.js";
import { openPanel } from "./dialogs.js";

export interface Command {
  key: string;
  label: string;
  run(): void;
}

const MOVING = [
  ["→ ↓ Space PgDn", "Reveal, or next step"],
  ["← ↑ PgUp", "Back"],
  ["Home End", "First and last step"],
  ["Tab", "Into the figure, whose controls then take the arrows"],
  ["Esc", "Out of the figure"],
  ["? M", "This menu"],
];

export function openMenu(commands: Command[]): void {
  const command = ({ key, label, run }: Command): unknown => {
    const press = (): void => {
      panel.close();
      run();
    };
    return html`<button type="button" aria-keyshortcuts=${key} @click=${press}>${label}<kbd aria-hidden="true">${key.toUpperCase()}</kbd></button>`;
  };
  const content = (): unknown => html`<div class="menu">
    <section><h3>Present</h3>${commands.map(command)}</section>
    <section><h3>Move</h3><dl>${MOVING.map(([keys, what]) => html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${what}</dd>`)}</dl>
      <p class="hint">On a touch screen, swipe or use the buttons at the bottom.</p></section>
    <section @click=${({ target }: Event) => (target as Element).matches("a") && panel.close()}><h3>Lessons</h3>
      <a href="#step=1">Your lesson, with any edits</a>
      <a href="#lesson=standard">The 50-minute lesson</a>
      <a href="#lesson=short">The 15-minute lesson</a>
      <h3>For students</h3>
      <a href="#mode=practice">Practice</a>
      <a href="#mode=worksheet&seed=1">Worksheet</a>
      <a href="#mode=answers&seed=1">Answer key</a>
      <h3>Glowtable</h3>
      <a href="index.html">The article</a>
      ${document.querySelector("a[download]") && html`<a href="glowtable-offline.html" download>Download for offline use</a>`}
    </section></div>`;
  const panel = openPanel("Menu and keys", content, "wide");
}
