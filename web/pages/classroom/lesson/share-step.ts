import { html, nothing, type TemplateResult } from "lit/html.js";
import { encode } from "uqr";
import { copyField } from "../../../platform/dialog.js";
import { download } from "../../../platform/files.js";
import { t } from "../../../platform/i18n/page.js";
import { isLocal } from "../../../share/snippets.js";
import { addressWith } from "../common/address.js";
import type { Deck } from "./deck.js";
import { openPanel } from "./dialogs.js";
import { asAsked, asRevealed } from "./for-students.js";
import { type Lesson, packLesson, writeLesson } from "./lesson.js";
import { placeKeys } from "./place.js";

const QR_CAPACITY = 2953;
const SERVE_COMMAND = "npm start -- --host";

export const saveLesson = (lesson: Lesson, name = lesson.name): void =>
  download(
    `${name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "glowtable-lesson"}.json`,
    `${writeLesson(lesson, 2)}\n`,
    "application/json",
  );

function qrCode(text: string): TemplateResult {
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t("QR code of the link")}>
      <path d=${path}/>
    </svg>
  `;
}

export function reachWarning(link: URL): unknown {
  if (!isLocal(link)) return nothing;
  const cause =
    link.protocol === "file:"
      ? t("Students cannot reach this address: it is a file on this computer.")
      : t("Students cannot reach this address: it is open only to this computer.");
  const remedy = t`To serve the room, run “${SERVE_COMMAND}” in Glowtable’s folder, and open the network address that it prints.`;
  return html`<p class="notes">${cause} ${remedy}</p>`;
}

/** @param readyName The open lesson's name if it comes with Glowtable, which makes for a short link and a coarse code. */
export function openShareStep({ slide, place }: Deck, readyName?: string): void {
  // Students get what is on the screen, so an answer that the class has not seen is not in the link.
  const shown = place.asking ? asAsked(slide.step) : { ...asRevealed(slide.step), figure: slide.state };
  const alone = { name: "", steps: [shown] };
  const hasQuestion = Boolean(shown.question);
  const link = addressWith(
    readyName && !slide.touched && !place.asking
      ? { lesson: readyName, ...placeKeys(place, hasQuestion) }
      : { lesson: packLesson(alone), ...placeKeys({ ...place, index: 0 }, hasQuestion) },
  );
  const code =
    link.href.length <= QR_CAPACITY
      ? qrCode(link.href)
      : html`
        <p>
          ${t("This step holds too much for a QR code. Send the link, or a file.")}
          <button type="button" @click=${() => saveLesson(alone)}>${t("Save it as a file")}</button>
        </p>
      `;
  // The code is for the class to see, whichever window asked for it.
  openPanel(
    document,
    t("Share this step"),
    () =>
      html`
        <div class="sharing">
          ${code}
          <section>${reachWarning(link)}${copyField(t("Link to this step"), link.href)}</section>
        </div>
      `,
    "wide",
  );
}
