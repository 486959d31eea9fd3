// Saves the package for a course site, with the teacher's choice of the exercises that count.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { html } from "lit/html.js";
import { action } from "../../../../platform/buttons.js";
import { openDialog } from "../../../../platform/dialog.js";
import { download } from "../../../../platform/files.js";
import { t } from "../../../../platform/i18n/page.js";
import { countedChoices } from "../counted.js";
import { loadLab } from "../lab.js";
import { withSkipped } from "./package-mark.js";

const PACKAGE = "glowtable-scorm.zip";
const LAUNCH = "classroom.html";

async function packageWithout(skipped: string[]): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(PACKAGE).catch(() => undefined);
  if (!response?.ok) throw new Error(t`${PACKAGE} did not download.`);
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  return zipSync({ ...files, [LAUNCH]: strToU8(withSkipped(strFromU8(files[LAUNCH]), skipped)) });
}

/** Closing the dialog does not lose the choice. */
let skipped: string[] = [];

export async function openPackageDialog(): Promise<void> {
  const exercises = (await loadLab()).checkersFor("").map(({ exercise }) => exercise);
  let saving = { isBusy: false, status: "" };
  const choose = (chosen: string[]): void => {
    skipped = chosen;
    saving.status = "";
    dialog.redraw();
  };
  const save = async (): Promise<void> => {
    saving = { isBusy: true, status: "" };
    dialog.redraw();
    try {
      download(PACKAGE, await packageWithout(skipped), "application/zip");
      saving = { isBusy: false, status: t`Upload ${PACKAGE} to your course site as it is. Do not unzip it.` };
    } catch (error) {
      saving = { isBusy: false, status: t`Nothing was saved: ${(error as Error).message}` };
    }
    dialog.redraw();
  };
  const dialog = openDialog(
    t("The lab for a course site"),
    () => html`
      <p>${t("A student who solves every exercise that counts gets 100. They can still try the others.")}</p>
      ${countedChoices(exercises, skipped, choose)}
      <p>${action(t("Save the package"), !saving.isBusy, save)}</p>
      <p role="status">${saving.status}</p>
    `,
  );
}
