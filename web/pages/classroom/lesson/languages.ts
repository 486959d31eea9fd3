// The lesson's language: following it, choosing it, and the teacher's own translation.

import { html, nothing } from "lit/html.js";
import type { Renderers } from "../../../engine/renderers.js";
import type { Keys } from "../../../platform/address.js";
import { button } from "../../../platform/buttons.js";
import { menu } from "../../../platform/fields.js";
import { download, fileButton } from "../../../platform/files.js";
import { ENGLISH, shippedTag } from "../../../platform/i18n/locale.js";
import { pageLocale, t } from "../../../platform/i18n/page.js";
import type { Translation } from "../../../platform/i18n/translation.js";
import { addressIn, LANGUAGE_NAMES, provenance, showLanguageMenu, tagInAddress } from "../../common/language.js";
import { applyClassroomLocale, classroomLocale } from "../common/language.js";
import { openPanel } from "./dialogs.js";
import { wordsForStudents } from "./for-students.js";
import { LONGEST_NAME, packLesson } from "./lesson.js";
import type { Library } from "./library.js";
import { reworded } from "./rewording.js";
import { readyLessons } from "./standard-lesson.js";
import { ownLanguages } from "./store.js";
import { loadEveryView } from "./views.js";

const MOST_REPORTED = 50;

export class Languages {
  readonly #renderers: Renderers;
  readonly #library: Library;
  readonly #redraw: (message?: string) => void;
  #wanted: { tag?: string; words?: string } = { tag: pageLocale().tag };

  constructor(renderers: Renderers, library: Library, redraw: (message?: string) => void) {
    this.#renderers = renderers;
    this.#library = library;
    this.#redraw = redraw;
    showLanguageMenu((tag) => this.choose(tag));
  }

  /** What a link to practice or the lab needs, to find the teacher's words. Students may be given such a link. */
  async keysForStudents(): Promise<Keys> {
    const { id, lesson } = this.#library;
    if (!lesson.translation) return {};
    if (id) return { mine: id };
    const translation = await wordsForStudents(lesson.translation);
    return { lesson: packLesson({ name: "", translation, steps: [{ headline: "" }] }) };
  }

  /** The teacher's own words in a language: the open lesson's, or else another lesson's. */
  #wordsIn(tag: string): Translation | undefined {
    return [this.#library.lesson.translation, ...ownLanguages()].find((words) => words?.lang === tag);
  }

  /** Call it whenever the lesson or the address may have changed. */
  async follow(): Promise<void> {
    const { lang: tag = tagInAddress() ?? ENGLISH.tag } = this.#library.lesson;
    const translation = this.#wordsIn(tag);
    const wanted = { tag, words: JSON.stringify(translation) };
    if (tag === this.#wanted.tag && wanted.words === this.#wanted.words) return;
    this.#wanted = wanted;
    const locale = await classroomLocale(tag, translation).catch(({ message }) => this.#refuse(message));
    if (!locale || this.#wanted !== wanted) return;
    applyClassroomLocale(locale, (chosen) => this.choose(chosen));
    await loadEveryView();
    this.#library.ready = readyLessons(this.#renderers, t);
    this.#redraw();
  }

  /** Changes nothing, and says so, if the words do not download. */
  choose(lang: string): Promise<void> {
    return this.#change(lang).catch(({ message }) => this.#refuse(message));
  }

  /** @param opened Words that the teacher has just opened from a file. */
  async #change(lang: string, opened?: Translation): Promise<void> {
    const { lang: spoken = pageLocale().tag, translation: earlier } = this.#library.lesson;
    const translation = opened ?? this.#wordsIn(lang) ?? earlier;
    const [from, to] = await Promise.all([
      classroomLocale(spoken, this.#wordsIn(spoken)),
      classroomLocale(lang, translation),
    ]);
    const { lesson, readyName } = this.#library;
    if (readyName && !opened) history.replaceState(history.state, "", addressIn(lang));
    else {
      const { name, steps } = reworded(this.#renderers, lesson, from.t, to.t);
      this.#library.edit({
        name: readyName ? `${name} (${lang})`.slice(-LONGEST_NAME) : name,
        lang,
        translation,
        steps,
      });
      this.#redraw();
    }
    // Tried again, even if it is what failed last time.
    this.#wanted = {};
    await this.follow();
  }

  #refuse(message: string): undefined {
    showLanguageMenu((tag) => this.choose(tag));
    this.#redraw(message);
  }

  /** @param leave Closes the menu that holds them. */
  tools(owner: Document, leave: () => void): unknown {
    const { translation } = this.#library.lesson;
    const locale = pageLocale();
    const own = [...ownLanguages(), ...(translation ? [translation] : [])];
    const names = {
      ...LANGUAGE_NAMES,
      ...Object.fromEntries(own.map(({ lang }) => [lang, t`Your translation (${lang})`])),
    };
    const report = (lines: string[]): void => {
      const shown = lines.length > MOST_REPORTED ? [...lines.slice(0, MOST_REPORTED), "…"] : lines;
      openPanel(owner, t("Translation"), () => shown.map((line) => html`<p dir="auto">${line}</p>`));
    };
    const save = async (): Promise<void> =>
      download(
        `glowtable-${locale.tag}.po`,
        (await import("../../../platform/i18n/translation-file.js")).wordsFile(locale),
        "text/x-gettext-translation",
      );
    const open = async (file: File): Promise<void> => {
      leave();
      try {
        const opened = await (await import("../../../platform/i18n/translation-file.js")).readWordsFile(file);
        await this.#change(opened.translation.lang, opened.translation);
        report([this.#library.problem ?? [], opened.report].flat());
      } catch (error) {
        report([t`${file.name} was not opened. ${(error as Error).message} Your lesson is unchanged.`]);
      }
    };
    const choose = (tag: string): void => {
      leave();
      void this.choose(tag);
    };
    return html`
      <div class="row languages">
        ${menu(t("Language"), Object.entries(names), locale.tag, choose)}
        ${button(t("Save the words to translate"), save)}
        ${fileButton(t("Open a translation"), open)}
      </div>
      ${shippedTag(locale.tag) && locale.tag !== translation?.lang ? html`<p class="hint">${provenance()}</p>` : nothing}
    `;
  }
}
