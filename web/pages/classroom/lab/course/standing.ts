// What the student is told of their mark in a course, and the way to finish.

import { html, nothing } from "lit/html.js";
import { action, button } from "../../../../platform/buttons.js";
import { openDialog } from "../../../../platform/dialog.js";
import { t } from "../../../../platform/i18n/page.js";
import type { Course } from "./course.js";

/** It says "has" only of a mark that was read back from the site. */
export function standingOf({ mark, held, sent, isOpen }: Course): string {
  if (mark === 0 || (!isOpen && mark !== sent && mark !== held)) return "";
  if (mark === held) return t`The course site has your mark: ${mark} of 100.`;
  return mark === sent ? t`Your mark was sent: ${mark} of 100.` : t`Your mark is not sent yet: ${mark} of 100.`;
}

export function askToFinish(course: Course): void {
  let state: "asking" | "sending" | "failed" = "asking";
  const finish = async (): Promise<void> => {
    state = "sending";
    dialog.redraw();
    if (await course.finish()) return dialog.close();
    state = "failed";
    dialog.redraw();
  };
  const dialog = openDialog(
    t("Finish"),
    () => html`
      <p>${t`This tells the course site that you have finished, with ${course.mark} of 100. Some sites record no mark until you do.`}</p>
      <p>${t("If your course allows it, you can open the lab again later and solve more.")}</p>
      <p>${action(t("Send my final mark"), state !== "sending", finish)}</p>
      <p role="alert">${state === "failed" ? t("The course site could not be told, so you have not finished yet.") : nothing}</p>
    `,
  );
}

export const finishButton = (course: Course): unknown =>
  course.isOpen ? button(t("Finish"), () => askToFinish(course)) : nothing;

export const finishedNote = ({ isFinished }: Course): string | undefined =>
  isFinished
    ? t("You have finished. Any more work is sent only when you open the lab from your course again.")
    : undefined;
