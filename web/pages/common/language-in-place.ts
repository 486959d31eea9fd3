// The language of the workbench, the gallery and the example, which change it in place.
import { onAddressChange } from "../../platform/address.js";
import { pageLocale } from "../../platform/i18n/page.js";

import { relabelTools } from "../../share/tools.js";
import { addressIn, applyLocale, localeFor, showLanguageMenu, tagInAddress } from "./language.js";

/** Writes the page's title, and each element that names one of these words in its `data-words`. */
export function showWords(words: Record<string, string>): void {
  document.title = `${words.title} · Glowtable`;
  for (const element of document.querySelectorAll<HTMLElement>("[data-words]"))
    element.textContent = words[element.dataset.words as string];
}

/** @param say Told if a language does not download, and given "" once one does. */
export function startLanguages(say: (problem: string) => void): void {
  let hadProblem = false;
  const follow = async (): Promise<void> => {
    const wanted = tagInAddress();
    let problem = "";
    const locale = await localeFor(wanted, ["figures", "workbench"]).catch(({ message }) => {
      problem = message;
      return pageLocale();
    });
    if (wanted !== tagInAddress()) return;
    if (problem || hadProblem) say(problem);
    hadProblem = Boolean(problem);
    document.documentElement.lang = locale.tag;
    applyLocale(locale, hadProblem);
    relabelTools();
    showLanguageMenu(choose);
  };
  const choose = (tag: string): void => {
    history.replaceState(history.state, "", addressIn(tag));
    void follow();
  };
  onAddressChange(() => (tagInAddress() ?? "en") !== pageLocale().tag && follow());
  if (tagInAddress()) void follow();
  else showLanguageMenu(choose);
}
