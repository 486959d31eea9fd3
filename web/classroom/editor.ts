// The teacher's own lesson: its order, its words and its figures' states.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button } from "../element/controls.js";
import type { GlowElement } from "../element/element-types.js";
import type { Keys } from "../element/keys.js";
import type { Core } from "../engine/core.js";
import { figureNames } from "../engine/core.js";
import { loadFace } from "../faces.js";
import { keysFromText, keysInUrl, keysToText, LONGEST_LINK } from "../share/address.js";
import { copyField, type Dialog } from "../share/dialog.js";
import { download } from "../share/download.js";
import { figureIn } from "../share/link.js";
import { addressWith } from "./address.js";
import { openPanel } from "./dialogs.js";
import { liveFigure, thumbnail, withControls } from "./figures.js";
import { type Lesson, LONGEST, MOST_STEPS, NOTES, packLesson, readLessonFile, type Step, safeTitle } from "./lesson.js";
import { reachWarning, saveLesson } from "./share-step.js";
import type { Shelf } from "./shelf.js";

const PREDICTION = {
  question: "Question to predict",
  choices: "Choices, one to a line",
  answer: "Answer",
};

// Not `disabled`, which would drop the focus when a step reaches the end.
const action = (label: string, possible: boolean, act: () => void): unknown =>
  html`<button type="button" aria-disabled=${!possible} @click=${() => possible && act()}>${label}</button>`;

export class Editor {
  readonly #core: Core;
  readonly #shelf: Shelf;
  readonly #onEdit: (chosen: number) => void;
  readonly #panel: Dialog;
  #chosen: number;
  #message = "";
  #preview?: { state: string; index: number; figure: GlowElement };

  /** @param onEdit Told which step is chosen, whenever that or the lesson changes. */
  constructor(core: Core, shelf: Shelf, chosen: number, onEdit: (chosen: number) => void) {
    this.#core = core;
    this.#shelf = shelf;
    this.#chosen = chosen;
    this.#onEdit = onEdit;
    this.#panel = openPanel("Edit the lesson", () => this.#content(), "wide");
    this.#showChosen();
  }

  async addStep(keys: Keys): Promise<void> {
    const name = figureIn(keys);
    const { lesson } = this.#shelf;
    if (!name) return this.#say("That link names no figure. Use “Copy link” under a figure in the article.");
    if (lesson.length === MOST_STEPS) return this.#say(`A lesson has at most ${MOST_STEPS} steps.`);
    const figure = keysToText(withControls(liveFigure(keys), keys));
    const index = this.#chosen + 1;
    const { title } = await loadFace(name);
    this.#edit(this.#shelf.lesson.toSpliced(index, 0, { figure, headline: title }), index, `Added step ${index + 1}.`);
    const headline = this.#panel.root.querySelector<HTMLTextAreaElement>("[name=headline]");
    headline?.focus();
    headline?.select();
  }

  #say(message: string): void {
    this.#message = message;
    this.#panel.redraw();
  }

  #choose(index: number, message = ""): void {
    this.#chosen = Math.min(index, this.#shelf.lesson.length - 1);
    this.#say(message);
    this.#showChosen();
    this.#onEdit(this.#chosen);
  }

  #showChosen(): void {
    this.#panel.root.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }

  #edit(lesson: Lesson, chosen: number, message: string): void {
    this.#shelf.edit(lesson);
    this.#choose(chosen, message);
  }

  #change(values: Partial<Step>, message = ""): void {
    const { lesson } = this.#shelf;
    const run = message ? undefined : `${this.#chosen} ${Object.keys(values)}`;
    this.#shelf.edit(lesson.with(this.#chosen, { ...lesson[this.#chosen], ...values }), run);
    this.#say(message);
    this.#onEdit(this.#chosen);
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      this.#edit(await readLessonFile(file), 0, `Opened ${file.name}.`);
    } catch (error) {
      this.#say(`${file.name} was not opened. ${(error as Error).message} Your lesson is unchanged.`);
    }
    input.value = "";
  }

  #offerLink(): void {
    const link = addressWith({ lesson: packLesson(this.#shelf.lesson) });
    if (link.search.length + link.hash.length > LONGEST_LINK)
      this.#say("This lesson is too long for a link. Save it as a file.");
    else
      openPanel("Link to this lesson", () => [
        reachWarning(link),
        copyField("Link, with the notes and answers", link.href),
      ]);
  }

  #toolbar(): unknown {
    const shelf = this.#shelf;
    const { replaced } = shelf;
    const undo = (): void => {
      shelf.undo();
      this.#choose(this.#chosen, "Undone.");
    };
    return html`<div class="row toolbar">
      ${action("Undo", shelf.canUndo, undo)}
      ${button("Save as a file", () => saveLesson(shelf.lesson))}
      ${button("Open a file", () => this.#panel.root.querySelector<HTMLElement>("[type=file]")?.click())}
      <input type="file" hidden @change=${({ target }: Event) => this.#open(target as HTMLInputElement)}>
      ${button("Get a link", () => this.#offerLink())}
      ${button("Start again", () => this.#edit(shelf.ready.standard, 0, "This is the standard lesson. Undo brings yours back."))}
      ${replaced ? button("Save the lesson that this replaced", () => download("glowtable-lesson-replaced.json", replaced)) : nothing}
    </div><p class="status" role="status">${shelf.unstored ? `${this.#message} This browser stores nothing: save a file before you close this tab.` : this.#message || "Edits are kept in this browser as you make them."}</p>`;
  }

  #list(): unknown {
    const { lesson } = this.#shelf;
    const chosen = this.#chosen;
    const rest = lesson.toSpliced(chosen, 1);
    const move = (label: string, to: number): unknown =>
      action(label, to in lesson, () =>
        this.#edit(rest.toSpliced(to, 0, lesson[chosen]), to, `Moved to step ${to + 1}.`),
      );
    const add = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const { figure, link } = Object.fromEntries(new FormData(form)) as Keys;
      const address = link.trim();
      void this.addStep(
        address ? keysInUrl(URL.canParse(address) ? new URL(address) : { search: address, hash: "" }).keys : { figure },
      );
      form.reset();
    };
    return html`<section><div class="row">${move("Move up", chosen - 1)}${move("Move down", chosen + 1)}
      ${action("Drop", rest.length > 0, () => this.#edit(rest, chosen, `Dropped step ${chosen + 1}.`))}</div>
      <ol class="steps">${lesson.map(
        (
          step,
          index,
        ) => html`<li><button type="button" aria-current=${index === chosen} @click=${() => this.#choose(index)}>${thumbnail(this.#core, step)}
          <span><b>${index + 1}</b> ${safeTitle(step)}</span></button></li>`,
      )}</ol>
      <form @submit=${add}><label class="field"><span>New step’s figure</span><select name="figure">${figureNames.map((name) => html`<option>${name}</option>`)}</select></label>
        <label class="field"><span>Or a figure’s link, from the article</span><input name="link" inputmode="url" autocomplete="off"></label>
        <button>Add a step</button></form></section>`;
  }

  #previewOf({ figure: state }: Step): GlowElement {
    if (this.#preview?.state !== state || this.#preview.index !== this.#chosen) {
      const { controls: _controls, ...keys } = keysFromText(state);
      this.#preview = { state, index: this.#chosen, figure: liveFigure(keys) };
    }
    return this.#preview.figure;
  }

  #details(): unknown {
    const step = this.#shelf.lesson[this.#chosen];
    const figure = this.#previewOf(step);
    const fields = (labels: Partial<Record<keyof Step, string>>, rows: number): unknown =>
      (Object.entries(labels) as [keyof Step, string][]).map(
        ([
          field,
          label,
        ]) => html`<label class="field"><span>${label}</span><textarea name=${field} rows=${rows} maxlength=${LONGEST[field]} .value=${live(step[field] ?? "")}
          @input=${({ target }: Event) => this.#change({ [field]: (target as HTMLTextAreaElement).value })}></textarea></label>`,
      );
    const state = (): Keys => withControls(figure, keysFromText(step.figure));
    const keep = (): void => {
      const message = `Step ${this.#chosen + 1} now starts in this state.${step.question ? " Check that its question and answer still hold." : ""}`;
      this.#change({ figure: keysToText(state()) }, message);
    };
    return html`<section>${fields({ headline: "Headline" }, 1)}<div class="fields">${fields(NOTES, 5)}${fields(PREDICTION, 4)}</div>
      ${step.picture ? html`<p>${button("Remove the question’s picture", () => this.#change({ picture: undefined }, "Removed the picture."))}</p>` : nothing}
      <div class="row">${button("Keep this state", keep)}${button("Add this state as a step", () => this.addStep(state()))}</div>${figure}</section>`;
  }

  #content(): unknown {
    return html`${this.#toolbar()}<div class="editor">${this.#list()}${this.#details()}</div>`;
  }
}
