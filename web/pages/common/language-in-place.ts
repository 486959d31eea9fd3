// The language of the workbench and of the gallery, which change it in place.
import { onAddressChange } from "../../platform/address.js";
import { pageLocale } from "../../platform/i18n/page.js";

import { relabelTools } from "../../share/tools.js";
import { addressIn, applyLocale, localeFor, showLanguageMenu, tagInAddress } from "./language.js";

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
