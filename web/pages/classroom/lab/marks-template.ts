// The teacher's page: the class's totals first, then the files to save, and last whatever names a student.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button } from "../../../platform/buttons.js";
import { plural } from "../../../platform/i18n/locale.js";
import { t } from "../../../platform/i18n/page.js";
import { linkToExercise } from "./contents.js";
import { countedChoices } from "./counted.js";
import type { Marking } from "./marking.js";
import { doubtText } from "./marks/remarks.js";
import type { Report } from "./marks/report.js";
import { savingTemplate } from "./marks/saving-template.js";
import { learnersTemplate, studentsTemplate } from "./marks/students-template.js";
import { totalsOfFiles, totalsOfReport } from "./marks/totals.js";
import { totalsTemplate } from "./marks/totals-template.js";

/** What is folded away is not drawn at all, which keeps a large class's page light. */
function foldTemplate(
  { unfolded, redraw }: Marking,
  key: string,
  title: string,
  count: number,
  content: () => unknown,
): unknown {
  if (count === 0) return nothing;
  const toggled = ({ target }: Event): void => {
    if ((target as HTMLDetailsElement).open) unfolded.add(key);
    else unfolded.delete(key);
    redraw();
  };
  return html`
    <details class=${key} .open=${live(unfolded.has(key))} @toggle=${toggled}>
      <summary>${title} <b>${count}</b></summary>
      ${unfolded.has(key) ? content() : nothing}
    </details>
  `;
}

const filesTemplate = (files: { file: string; problem: string }[]): unknown =>
  html`<ul class="files">${files.map(({ file, problem }) => html`<li><b><bdi>${file}</bdi></b> ${problem}</li>`)}</ul>`;

function handInsTemplate(marking: Marking): unknown {
  const { book, marker, settings } = marking;
  const { students, refused, exercises } = book;
  if (students.length + refused.length === 0 && !book.sheet) return nothing;
  const strays = students.flatMap(({ files, doubt, mark }) =>
    doubt ? { file: files[0].file, problem: `${doubtText(doubt)} ${t`The mark is ${mark} out of 100.`}` } : [],
  );
  return html`
    ${students.length > 0 ? totalsTemplate(t("Hand-ins"), totalsOfFiles(book, marker), exercises) : nothing}
    <section>
      <h2>${t("Marks")}</h2>
      ${countedChoices(book.offered, settings.skipped, (skipped) => marking.choose({ skipped }))}
      ${savingTemplate(marking)}
      ${foldTemplate(marking, "refused", t("Files that were not marked"), refused.length, () => filesTemplate(refused))}
      ${foldTemplate(marking, "strays", t("Students who match no row of the sheet"), strays.length, () => filesTemplate(strays))}
      ${foldTemplate(marking, "students", t("Names and marks"), students.length, () => studentsTemplate(book))}
    </section>
  `;
}

function reportTemplate(marking: Marking, report: Report): unknown {
  const { exercises } = marking.marker;
  const totals = totalsOfReport(report, marking.marker);
  const lacking = [
    ...(totals.exercises.length > 0 ? [] : [t("This report does not say who solved each exercise.")]),
    ...(totals.exercises.length + totals.mistakes.length > 0
      ? []
      : [t("To see more than the marks, drop Moodle’s interactions report.")]),
  ];
  return html`
    ${totalsTemplate(t("The course site’s report"), totals, exercises, lacking)}
    ${foldTemplate(marking, "learners", t("Names in the report"), totals.students, () => learnersTemplate(report, exercises))}
  `;
}

/** It is empty while there is nothing to show. */
function statusOf({ book: { students, refused, sheet }, settings }: Marking): string {
  const marked = students.reduce((sum, { files }) => sum + files.length, 0);
  const count = marked + refused.length;
  if (count > 0)
    return plural(count, { one: t`Marked ${marked} of 1 file.`, other: t`Marked ${marked} of ${count} files.` });
  if (settings.report) return t("The report has been read.");
  return sheet ? t("The grading sheet has been read.") : "";
}

function problemsOf(marking: Marking): string[] {
  const foreign = t(
    "The grading sheet numbers the students differently from their files, so it is not filled in. Download the sheet and the files from the same assignment.",
  );
  const unkept = t("This browser cannot keep the table, so save the CSV before you leave this page.");
  return [
    ...marking.problems,
    ...(!marking.progress && !marking.unsure && marking.book.isSheetForeign ? [foreign] : []),
    ...(marking.isKept ? [] : [unkept]),
  ];
}

function questionTemplate(marking: Marking): unknown {
  const answer = (label: string, isSame: boolean): unknown =>
    button(label, () => {
      marking.settle(isSame);
      focusHeading();
    });
  return html`
    <section>
      <p class="task" role="alert">${t("Are the new files for the same assignment as the earlier ones?")}</p>
      <p class="actions">${answer(t("Yes, add them"), true)} ${answer(t("No, mark only the new files"), false)}</p>
    </section>
  `;
}

const focusHeading = (): void => document.querySelector<HTMLElement>(".marks h1")?.focus();

function goToSheet(): void {
  document.querySelector(".marks .counted")?.scrollIntoView();
  document.querySelector<HTMLElement>(".marks .sheet :is(select, button)")?.focus();
}

export function marksTemplate(marking: Marking): unknown {
  const { progress, settings } = marking;
  const status = progress ? t("Marking…") : statusOf(marking);
  const isSettled = !progress && !marking.unsure;
  const hasSheetToSave = isSettled && settings.sheet && marking.book.students.length > 0;
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    marking.add([...(input.files ?? [])]);
    // Lets the same file be chosen again.
    input.value = "";
  };
  const openPicker = (): void => document.querySelector<HTMLElement>(".marks [type=file]")?.click();
  const clear = (): void => {
    marking.clear();
    focusHeading();
  };
  const introduction = html`
    <p class="task">
      ${t("Every rule in your students’ files is run again here, over every input. The files never leave this computer, and the table lasts until you clear it or close this tab.")}
    </p>
  `;
  const progressTemplate = ({ done, total }: { done: number; total: number }): unknown => html`
    <progress aria-label=${t("Marking…")} max=${total} value=${done}></progress>
    <span class="aside">${done} / ${total}</span>
  `;
  return html`
    <div class="top ${status ? "" : "empty"}">
      <div>
        <p class="signpost"><a href=${linkToExercise(0)}>${t("Back to the lab")}</a></p>
        <h1 tabindex="-1">${t("Mark a class")}</h1>
        ${status ? nothing : introduction}
      </div>
      <div class="tray">
        <p role="status">${status || t("Drop the files here, or a zip of them.")}</p>
        ${progress ? progressTemplate(progress) : nothing}
        ${hasSheetToSave ? html`<button type="button" @click=${goToSheet}>${t("Go to the sheet")}</button>` : nothing}
        <input type="file" multiple hidden @change=${pick}>
        <button type="button" @click=${openPicker}>${t("Choose files")}</button>
        ${
          status
            ? html`<button type="button" ?disabled=${Boolean(progress)} @click=${clear}>${t("Clear")}</button>`
            : html`<p class="aside">${t("You can also drop your course site’s grading sheet to have it filled in, or Moodle’s SCORM reports to see what the class found hard.")}</p>`
        }
      </div>
    </div>
    ${problemsOf(marking).map((problem) => html`<p class="note" role="alert">${problem}</p>`)}
    ${!progress && marking.unsure ? questionTemplate(marking) : nothing}
    ${isSettled && settings.report ? reportTemplate(marking, settings.report) : nothing}
    ${isSettled ? handInsTemplate(marking) : nothing}
  `;
}
