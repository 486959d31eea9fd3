// The editor's tools for whole lessons: choose, name, undo, save, open and delete.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button } from "../element/controls.js";
import { msg, str } from "../element/words.js";
import { LONGEST_LINK } from "../share/address.js";
import { copyField } from "../share/dialog.js";
import { download } from "../share/download.js";
import { fileButton } from "../share/file-button.js";
import { addressWith } from "./address.js";
import { openPanel } from "./dialogs.js";
import { LONGEST_NAME, nameOf, packLesson, readLessonFile } from "./lesson.js";
import { reachWarning, saveLesson } from "./share-step.js";
import type { Shelf } from "./shelf.js";
import { keptLessons } from "./store.js";

export interface ShelfListener {
  owner: Document;
  say(message: string): void;
  /** @param chosen The step to go to, if not the one that was chosen. */
  changed(message: string, chosen?: number): void;
}

// Not `disabled`, which would drop the focus when there is nothing more to do.
export const action = (label: string, possible: boolean, act: () => void): unknown =>
  html`<button type="button" aria-disabled=${!possible} @click=${() => possible && act()}>${label}</button>`;

export function shelfTools(shelf: Shelf, { owner, say, changed }: ShelfListener): unknown {
  const { lesson } = shelf;
  const name = nameOf(lesson);
  const kept = keptLessons();
  const readable = kept.filter((each) => each.name);

  const choose = ({ target }: Event): void => {
    const { value: mine } = target as HTMLSelectElement;
    // A second tab may have deleted it since the list was drawn.
    if (keptLessons().some((each) => each.id === mine && each.name)) shelf.follow({ mine });
    changed("", 0);
  };
  const rename = ({ target }: Event): void => {
    shelf.edit({ name: (target as HTMLInputElement).value }, "name");
    changed("");
  };
  const undo = (): void => {
    shelf.undo();
    changed(msg("Undone."));
  };
  const open = async (file: File): Promise<void> => {
    try {
      const opened = await readLessonFile(file);
      shelf.add({ ...opened, name: opened.name || file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME) });
      changed(msg(str`Opened ${file.name}.`), 0);
    } catch (error) {
      say(msg(str`${file.name} was not opened. ${(error as Error).message} Your lesson is unchanged.`));
    }
  };
  const offerLink = (): void => {
    const link = addressWith({ lesson: packLesson(lesson) });
    const content = (): unknown => [reachWarning(link), copyField(msg("Link, with the notes and answers"), link.href)];
    if (link.search.length + link.hash.length > LONGEST_LINK)
      say(msg("This lesson is too long for a link. Save it as a file."));
    else openPanel(owner, msg("Link to this lesson"), content);
  };
  const startAgain = (): void => {
    const isKept = shelf.id && !shelf.unstored;
    shelf.startAgain();
    changed(
      isKept
        ? msg(str`This is the standard lesson. “${name}” is still among your lessons.`)
        : msg("This is the standard lesson. Undo goes back."),
      0,
    );
  };
  const remove = (): void => {
    shelf.remove();
    changed(msg(str`Deleted “${name}”. Undo brings it back, until you leave this page.`), 0);
  };

  return html`<div class="row toolbar">
    <label class="field"><span>${msg("Your lessons")}</span><select @change=${choose}>
      <option hidden .selected=${live(!readable.some(({ id }) => id === shelf.id))}>${readable.length > 0 ? msg("Choose one") : msg("None yet")}</option>
      ${readable.map((each) => html`<option value=${each.id} .selected=${live(each.id === shelf.id)}>${each.name}</option>`)}</select></label>
    <label class="field"><span>${msg("This lesson’s name")}</span><input name="name" autocomplete="off" maxlength=${LONGEST_NAME} .value=${live(lesson.name)} @input=${rename}></label>
  </div><div class="row toolbar">
    ${action(msg("Undo"), shelf.canUndo, undo)}
    ${button(msg("Save as a file"), () => saveLesson(lesson))}
    ${fileButton(msg("Open a file"), open)}
    ${button(msg("Get a link"), offerLink)}
    ${button(msg("Start again"), startAgain)}
    ${action(msg("Delete this lesson"), Boolean(shelf.id), remove)}
    ${kept.map((each) => (each.name ? nothing : button(msg("Save a lesson that cannot be opened here"), () => download("glowtable-lesson.json", each.text))))}
  </div>`;
}
