// The editor's tools for whole lessons: choose, name, undo, redo, save, open and delete.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { LONGEST_LINK } from "../../../platform/address.js";
import { action, button } from "../../../platform/buttons.js";
import { copyField } from "../../../platform/dialog.js";
import { textField } from "../../../platform/fields.js";
import { download, fileButton } from "../../../platform/files.js";
import type { Direction } from "../../../platform/history.js";
import { t } from "../../../platform/i18n/page.js";
import { addressWith } from "../common/address.js";
import { openPanel } from "./dialogs.js";
import { lessonForStudents } from "./for-students.js";
import { LONGEST_NAME, nameOf, packLesson, readLessonFile } from "./lesson.js";
import type { Library } from "./library.js";
import { reachWarning, saveLesson } from "./share-step.js";
import { keptLessons } from "./store.js";

export interface LibraryListener {
  owner: Document;
  say(message: string): void;
  changed(message: string): void;
}

export function libraryTools(library: Library, { owner, say, changed }: LibraryListener): unknown {
  const { lesson } = library;
  const name = nameOf(lesson);
  const kept = keptLessons();
  const readable = kept.filter((each) => each.lesson);

  const choose = ({ target }: Event): void => {
    library.choose({ mine: (target as HTMLSelectElement).value });
    changed("");
  };
  const rename = (name: string): void => {
    library.edit({ name }, library.chosen, "name");
    changed("");
  };
  const step = (direction: Direction, label: string, done: string): unknown =>
    action(label, library.can(direction), () => {
      library.step(direction);
      changed(done);
    });
  const open = async (file: File): Promise<void> => {
    try {
      const opened = await readLessonFile(file);
      library.add({ ...opened, name: opened.name || file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME) });
      changed(t`Opened ${file.name}.`);
    } catch (error) {
      say(t`${file.name} was not opened. ${(error as Error).message} Your lesson is unchanged.`);
    }
  };
  const saveForStudents = async (): Promise<void> => {
    try {
      saveLesson(await lessonForStudents(library.portable), t`${name}, for students`);
      say(t("The copy for students has no notes and no answers."));
    } catch (error) {
      say(t`Nothing was saved: ${(error as Error).message}`);
    }
  };
  const offerLink = (): void => {
    const link = addressWith({ lesson: packLesson(library.portable) });
    const content = (): unknown => [reachWarning(link), copyField(t("Link, with the notes and answers"), link.href)];
    if (link.search.length + link.hash.length > LONGEST_LINK)
      say(t("This lesson is too long for a link. Save it as a file."));
    else openPanel(owner, t("Link to this lesson"), content);
  };
  const startAgain = (): void => {
    const isKept = library.id && !library.isUnstored;
    library.startAgain();
    changed(
      isKept
        ? t`This is the standard lesson. “${name}” is still among your lessons.`
        : t("This is the standard lesson. Undo goes back."),
    );
  };
  const remove = (): void => {
    library.remove();
    changed(t`Deleted “${name}”. Undo brings it back, until you leave this page.`);
  };

  return html`
    <div class="row toolbar">
      <label class="field">
        <span>${t("Your lessons")}</span>
        <select @change=${choose}>
          <option hidden .selected=${live(!readable.some(({ id }) => id === library.id))}>${readable.length > 0 ? t("Choose one") : t("None yet")}</option>
          ${readable.map(
            (each) =>
              html`<option value=${each.id} .selected=${live(each.id === library.id)}>${each.lesson?.name}</option>`,
          )}
        </select>
      </label>
      ${textField(t("This lesson’s name"), lesson.name, rename, { name: "name", longest: LONGEST_NAME })}
    </div>
    <div class="row toolbar">
      ${step("undo", t("Undo"), t("Undone."))}
${step("redo", t("Redo"), t("Redone."))}
      ${button(t("Save as a file"), () => saveLesson(library.portable))}
      ${button(t("Save a copy for students"), saveForStudents)}
      ${fileButton(t("Open a file"), open)}
      ${button(t("Get a link"), offerLink)}
      ${button(t("Start again"), startAgain)}
      ${action(t("Delete this lesson"), Boolean(library.id), remove)}
      ${kept.map((each) => (each.lesson ? nothing : button(t("Save a lesson that cannot be opened here"), () => download("glowtable-lesson.json", each.text))))}
    </div>
  `;
}
