import { html } from "lit/html.js";
import { openDialog } from "../../../platform/dialog.js";
import { textField } from "../../../platform/fields.js";
import { download } from "../../../platform/files.js";
import { quoted } from "../../../platform/format.js";
import { t } from "../../../platform/i18n/page.js";
import { addressWith, readAddress } from "../common/address.js";
import type { Attempts } from "./attempts.js";
import { readHandIn } from "./class-files.js";
import { handInFormat, LONGEST_NAME, writeWork } from "./work.js";

/** Short enough for any file system, even at four bytes a letter. */
const fileNameFor = (name: string): string =>
  `${["lab", ...(name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-").match(/^.{0,50}/u)}.json`;

export function openHandIn(attempts: Attempts): void {
  const { store } = attempts;
  // In a course it starts as the name that the site gives.
  let typed = attempts.work.name;
  /** The name that was in the field when Save was last pressed. */
  let savedAs: string | undefined;
  const rename = (name: string): void => {
    typed = name;
    dialog.redraw();
  };
  const save = (event: Event): void => {
    event.preventDefault();
    const name = typed.trim();
    if (name) {
      store.change({ name, seed: attempts.seed });
      download(fileNameFor(name), writeWork(attempts.work, handInFormat), "application/json");
    }
    savedAs = name;
    dialog.redraw();
  };
  const status = (): string => {
    if (savedAs !== typed.trim()) return "";
    return savedAs
      ? t`Give ${fileNameFor(savedAs)} to your teacher. Look for it among your downloads.`
      : t("Type your name first.");
  };
  const dialog = openDialog(
    t("Hand in"),
    () => html`
      <form @submit=${save}>
        <section>
          <p>
            ${t`You have solved ${attempts.progress.inHandIn} of ${attempts.progress.of}. The file holds your name, your rules, and the named mistakes that you made on the way. Saving it sends nothing anywhere.`}
          </p>
          ${textField(t("Your name"), typed, rename, { longest: LONGEST_NAME })}
          <p><button>${t("Save the file")}</button></p>
          <p role="status">${status()}</p>
        </section>
      </form>
    `,
  );
  dialog.root.querySelector("input")?.focus();
}

/** Lets a student carry on from their own hand-in. It asks before any rule that is here would be lost. */
export async function carryOnFrom(attempts: Attempts, files: File[]): Promise<void> {
  if (files.length !== 1 || /\.zip$/i.test(files[0].name)) {
    const advice = attempts.course ? "" : t("To mark many files, first choose “Mark a class”.");
    attempts.failure = `${t("Drop one hand-in here to carry on from it.")} ${advice}`;
    return attempts.redraw();
  }
  const { file, work, problem } = await readHandIn(files[0]);
  attempts.failure = problem && t`The file ${quoted(file)} was not opened. ${problem}`;
  attempts.redraw();
  if (!work) return;
  const open = (): void => {
    // The file's own format must show, and not one that was being looked at.
    const { seed: _, ...keys } = readAddress().keys;
    history.replaceState(history.state, "", addressWith(keys));
    attempts.lookAt();
    attempts.open(work);
    attempts.redraw();
  };
  const coming = attempts.rulesFrom(work);
  const stays = ([id, rule]: [string, string]): boolean =>
    !rule.trim() || rule === coming[id] || (Boolean(attempts.course) && !(id in coming));
  const { rules, earlier = {} } = attempts.store.work;
  const keepsEarlier =
    attempts.course || Object.entries(earlier).every((entry) => stays(entry) || entry[1] === work.earlier?.[entry[0]]);
  if (Object.entries(rules).every(stays) && keepsEarlier) return open();
  const replace = (): void => {
    dialog.close();
    open();
  };
  const dialog = openDialog(
    t("Open a hand-in"),
    () => html`
      <p>${attempts.course ? t`The rules in ${quoted(file)} will replace yours in the exercises that you have not solved.` : t`The rules in ${quoted(file)} will replace all the rules that are here. To keep these, hand them in first.`}</p>
      <p><button type="button" @click=${replace}>${t("Replace my rules")}</button></p>
    `,
  );
}
