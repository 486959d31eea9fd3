// Every command with its key, and the ways out of the lesson. It is the key list too.

import { html, nothing } from "lit/html.js";
import { type Keys, keysToText } from "../../../platform/address.js";
import { t } from "../../../platform/i18n/page.js";
import { essayFile } from "../../common/language.js";
import { openPanel } from "./dialogs.js";
import type { Command } from "./keyboard.js";
import type { Languages } from "./languages.js";
import type { Library } from "./library.js";
import { keptLessons } from "./store.js";

export interface MenuCommand extends Command {
  label: string;
}

const moving = () => [
  ["→ ↓ Space PgDn", t("Reveal, or next step")],
  ["← ↑ PgUp", t("Back")],
  ["Home End", t("First and last step")],
  ["Tab", t("Into the figure, whose controls then take the arrows")],
  ["Esc", t("Out of the figure")],
  ["? M", t("This menu")],
];

interface Offers {
  commands: MenuCommand[];
  languages: Languages;
  library: Library;
  savePackage(): void;
}

export function openMenu(owner: Document, { commands, languages, library, savePackage }: Offers): void {
  let words: Keys = {};
  const link = (mode: string, keys = words): string => [`#mode=${mode}`, keysToText(keys)].filter(Boolean).join("&");
  const lessonLink = (keys: Keys, name: string): unknown =>
    html`<a href="#${keysToText(keys)}" @click=${() => library.choose(keys)}>${name}</a>`;
  const offerPackage = (): void => {
    panel.close();
    savePackage();
  };
  const command = ({ keys: [key], label, run }: MenuCommand): unknown => {
    const press = (): void => {
      panel.close();
      run(owner);
    };
    return html`
      <button type="button" aria-keyshortcuts=${key} @click=${press}>
        ${label}<kbd aria-hidden="true">${key.toUpperCase()}</kbd>
      </button>
    `;
  };
  const own = keptLessons().flatMap(({ id, lesson }) => (lesson ? [lessonLink({ mine: id }, lesson.name)] : []));
  const links = (): unknown => html`
    <section @click=${({ target }: Event) => (target as Element).matches("a") && panel.close()}>
      <h3>${t("Lessons")}</h3>
      ${lessonLink({ lesson: "standard" }, t("The 50-minute lesson"))}
      ${lessonLink({ lesson: "short" }, t("The 15-minute lesson"))}
      ${own.length > 0 ? html`<h3>${t("Your lessons")}</h3>` : nothing}
      ${own}
      <h3>${t("For students")}</h3>
      <a href=${link("handout", { ...(library.readyName && { lesson: library.readyName }), ...library.keys })}>${t("Handout to print")}</a>
      <a href=${link("practice")}>${t("Practice")}</a>
      <a href=${link("lab")}>${t("Lab")}</a>
      <a href=${link("worksheet&seed=1")}>${t("Worksheet")}</a>
      <a href=${link("answers&seed=1")}>${t("Answer key")}</a>
      <h3>Glowtable</h3>
      <a href=${essayFile()}>${t("Essay")}</a>
      ${
        document.querySelector("a[download]") &&
        html`
          <a href="glowtable-offline.html" download>${t("Download for offline use")}</a>
          <button type="button" class="link" @click=${offerPackage}>${t("Download the lab for a course site (SCORM)")}</button>
        `
      }
    </section>
  `;
  const content = (): unknown => html`
    <div class="menu">
      <section><h3>${t("Present")}</h3>${commands.map(command)}</section>
      <section>
        <h3>${t("Move")}</h3>
        <dl>
          ${moving().map(
            ([keys, what]) => html`
            <dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt>
            <dd>${what}</dd>
          `,
          )}
        </dl>
        <p class="hint">${t("On a touch screen, swipe or use the buttons at the bottom.")}</p>
      </section>
      ${owner === document ? links() : nothing}
    </div>
    <hr>
    ${languages.tools(owner, () => panel.close())}
  `;
  const panel = openPanel(owner, t("Menu and keys"), content, "wide");
  void languages.keysForStudents().then((keys) => {
    words = keys;
    panel.redraw();
  });
}
