// The lesson's language: following it, choosing it, and the teacher's own translation.
import { html, nothing } from "lit/html.js";
import { button } from "../element/controls.js";
import type { Keys } from "../element/keys.js";
import { msg, shippedTag, speaking, speech, str } from "../element/words.js";
import type { Core } from "../engine/core.js";
import { addressIn, ENGLISH, LANGUAGE_NAMES, provenance, showLanguageMenu, tagInAddress } from "../languages/page.js";
import type { Translation } from "../languages/translation.js";
import { download } from "../share/download.js";
import { menu } from "../share/fields.js";
import { fileButton } from "../share/file-button.js";
import { openPanel } from "./dialogs.js";
import { type Lesson, LONGEST, LONGEST_NAME, type Step } from "./lesson.js";
import { classroomLanguage, speakInClassroom } from "./page-language.js";
import type { Shelf } from "./shelf.js";
import { type ReadyLessons, readyLessons } from "./standard-lesson.js";
import { loadEveryView } from "./views.js";

const MOST_REPORTED = 50;

/** What still has the ready lesson's old words gets its new ones. What the teacher wrote stays. */
function reworded({ steps }: Lesson, before: ReadyLessons, after: ReadyLessons): Step[] {
  const reword = (field: keyof Step, text: string): string => {
    const index = before.standard.steps.findIndex((step) => step[field] === text);
    return after.standard.steps[index]?.[field]?.slice(0, LONGEST[field]) ?? text;
  };
  return steps.map((step) => {
    const fields = Object.entries(step) as [keyof Step, string][];
    return Object.fromEntries(fields.map(([field, text]) => [field, text && reword(field, text)])) as unknown as Step;
  });
}

export class Languages {
  readonly #core: Core;
  readonly #shelf: Shelf;
  readonly #redraw: () => void;
  #wanted: { tag?: string; translation?: Translation } = { tag: speech.page?.tag };

  constructor(core: Core, shelf: Shelf, redraw: () => void) {
    this.#core = core;
    this.#shelf = shelf;
    this.#redraw = redraw;
    showLanguageMenu((tag) => this.choose(tag));
  }

  /** What a link to practice or the lab needs, to find the teacher's words. */
  get keys(): Keys {
    return this.#shelf.lesson.translation ? this.#shelf.keys : {};
  }

  /** Call it whenever the lesson or the address may have changed. */
  async follow(): Promise<void> {
    const { lang: tag = tagInAddress() ?? ENGLISH.tag, translation } = this.#shelf.lesson;
    if (tag === this.#wanted.tag && translation === this.#wanted.translation) return;
    const wanted = { tag, translation };
    this.#wanted = wanted;
    const language = await classroomLanguage(tag, translation);
    if (this.#wanted !== wanted) return;
    speakInClassroom(language, (chosen) => this.choose(chosen));
    await loadEveryView();
    this.#shelf.replaceReady(readyLessons(this.#core));
    this.#redraw();
  }

  async choose(lang: string, translation = this.#shelf.lesson.translation): Promise<void> {
    if (this.#shelf.readyName && !translation) history.replaceState(history.state, "", addressIn(lang));
    else {
      const language = await classroomLanguage(lang, translation);
      const { lesson, readyName, ready } = this.#shelf;
      const after = speaking(language, () => readyLessons(this.#core));
      const name = readyName ? `${after[readyName as keyof ReadyLessons].name} (${lang})` : lesson.name;
      this.#shelf.edit({ name: name.slice(-LONGEST_NAME), lang, translation, steps: reworded(lesson, ready, after) });
    }
    await this.follow();
  }

  /** @param leave Closes the menu that holds them. */
  tools(owner: Document, leave: () => void): unknown {
    const { translation } = this.#shelf.lesson;
    const language = speech.page ?? ENGLISH;
    const names = {
      ...LANGUAGE_NAMES,
      ...(translation && { [translation.lang]: msg(str`Your translation (${translation.lang})`) }),
    };
    const report = (lines: string[]): void => {
      const shown = lines.length > MOST_REPORTED ? [...lines.slice(0, MOST_REPORTED), "…"] : lines;
      openPanel(owner, msg("Translation"), () => shown.map((line) => html`<p dir="auto">${line}</p>`));
    };
    const save = async (): Promise<void> =>
      download(
        `glowtable-${language.tag}.po`,
        (await import("../languages/file.js")).wordsFile(language),
        "text/x-gettext-translation",
      );
    const open = async (file: File): Promise<void> => {
      leave();
      try {
        const opened = await (await import("../languages/file.js")).readWordsFile(file);
        await this.choose(opened.translation.lang, opened.translation);
        report(opened.report);
      } catch (error) {
        report([msg(str`${file.name} was not opened. ${(error as Error).message} Your lesson is unchanged.`)]);
      }
    };
    const choose = (tag: string): void => {
      leave();
      void this.choose(tag);
    };
    return html`<div class="row languages">${menu(msg("Language"), Object.entries(names), language.tag, choose)}${button(msg("Save the words to translate"), save)}
      ${fileButton(msg("Open a translation"), open)}</div>${
        shippedTag(language.tag) && language.tag !== translation?.lang
          ? html`<p class="hint">${provenance()}</p>`
          : nothing
      }`;
  }
}
