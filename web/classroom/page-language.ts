// Puts the whole classroom into a language.
import { type Language, msg } from "../element/words.js";
import { languageFor, showLanguageMenu, speakOnPage } from "../languages/page.js";
import { isSound, type Translation } from "../languages/translation.js";

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;

export async function classroomLanguage(tag?: string, own?: Translation): Promise<Language> {
  if (!own || own.lang !== tag) return languageFor(tag, ["figures", "classroom"]);
  const { languageOf } = await import("../languages/shipped.js");
  // A lesson's file may have been edited since its words were checked.
  return languageOf(
    tag,
    Object.entries(own.words).filter((entry) => isSound(...entry)),
  );
}

export function speakInClassroom(language: Language, choose: (tag: string) => void): void {
  Object.assign(document.documentElement, { lang: language.tag, dir: RIGHT_TO_LEFT.test(language.tag) ? "rtl" : "" });
  speakOnPage(language);
  showLanguageMenu(choose);
  document.title = msg("Classroom · Glowtable");
  const nav = document.querySelector(".site-header nav") as HTMLElement;
  const labels = [msg("Lesson"), msg("Lab"), msg("Download")];
  nav.setAttribute("aria-label", msg("Site"));
  for (const [i, link] of [...nav.children].entries()) link.textContent = labels[i];
}
