// The words of header.html. The build writes them, and a page that changes its language in place writes them again.
import type { Translate } from "../../platform/i18n/locale.js";

const headerWords = (t: Translate): Record<string, string> => ({
  site: t("Site"),
  menu: t("Menu"),
  essay: t("Essay"),
  gallery: t("Gallery"),
  workbench: t("Workbench"),
  ship: t("Example"),
  teaching: t("Teaching"),
  lesson: t("Lesson"),
  lab: t("Lab"),
  practice: t("Practice"),
  language: t("Language"),
  download: t("Download for offline use"),
  contents: t("Contents"),
});

/** What a browser's element and the build's have in common. */
export interface Labelled {
  textContent: string | null;
  getAttribute(name: string): string | null | undefined;
  setAttribute(name: string, value: string): unknown;
  querySelectorAll(selector: string): Iterable<Labelled>;
}

export function labelHeader(header: Labelled, t: Translate): void {
  const words = headerWords(t);
  for (const [mark, attribute] of [["data-word"], ["data-name", "aria-label"], ["data-tip", "title"]]) {
    for (const element of header.querySelectorAll(`[${mark}]`)) {
      const text = words[element.getAttribute(mark) as string];
      if (attribute) element.setAttribute(attribute, text);
      else element.textContent = text;
    }
  }
}
