// The teacher's own lesson: its order, its words and its figures' states.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button } from "../element/controls.js";
import type { GlowElement } from "../element/element-types.js";
import type { Keys } from "../element/keys.js";
import { msg, str } from "../element/words.js";
import type { Core } from "../engine/core.js";
import { figureNames } from "../engine/core.js";
import type { FigureName } from "../engine/types.js";
import { loadFace } from "../faces.js";
import { keysFromText, keysInUrl, keysToText } from "../share/address.js";
import { menu } from "../share/fields.js";
import { figureIn } from "../share/link.js";
import { openPanel, type Panel } from "./dialogs.js";
import { inView, liveFigure, stateOf, still, thumbnail } from "./figures.js";
import { LONGEST, MOST_STEPS, noteLabels, type Step, safeTitle } from "./lesson.js";
import type { Shelf } from "./shelf.js";
import { action, shelfTools } from "./shelf-tools.js";
import { viewIn, viewsOfFigure } from "./views.js";

const predictionLabels = () => ({
  question: msg("Question to predict"),
  choices: msg("Choices, one to a line"),
  answer: msg("Answer"),
});

export const editorTitle = (): string => msg("Edit the lesson");

const viewChoices = (name?: FigureName): [view: string, title: string][] => [
  ...viewsOfFigure(name).map(({ view = "", title }): [string, string] => [view, title]),
  ["", msg("The full instrument")],
];

export class Editor {
  readonly #owner: Document;
  readonly #core: Core;
  readonly #shelf: Shelf;
  readonly #onEdit: (chosen: number) => void;
  readonly #panel: Panel;
  #chosen: number;
  #message = "";
  #preview?: { state: string; index: number; figure: GlowElement };

  /** @param onEdit Told which step is chosen, whenever that or the lesson changes. */
  constructor(owner: Document, core: Core, shelf: Shelf, chosen: number, onEdit: (chosen: number) => void) {
    this.#owner = owner;
    this.#core = core;
    this.#shelf = shelf;
    this.#chosen = chosen;
    this.#onEdit = onEdit;
    this.#panel = openPanel(owner, editorTitle(), () => this.#content(), "wide");
    this.#showChosen();
  }

  /** Without keys, the step has no figure. */
  async addStep(keys?: Keys): Promise<void> {
    const name = keys && figureIn(keys);
    if (keys && !name)
      return this.#say(msg("That link names no figure. Use “Copy link” under a figure in the article."));
    const step = name
      ? {
          figure: keysToText(stateOf(liveFigure(keys), keys)),
          headline: (await loadFace(name, viewIn(keys)?.view)).title,
        }
      : { headline: msg("A new step") };
    if (this.#steps.length === MOST_STEPS) return this.#say(msg(str`A lesson has at most ${MOST_STEPS} steps.`));
    const index = this.#chosen + 1;
    this.#edit(this.#steps.toSpliced(index, 0, step), index, msg(str`Added step ${index + 1}.`));
    this.#focusHeadline().select();
  }

  get #steps(): readonly Step[] {
    return this.#shelf.lesson.steps;
  }

  #focusHeadline(): HTMLTextAreaElement {
    const headline = this.#panel.root.querySelector("[name=headline]") as HTMLTextAreaElement;
    headline.focus();
    return headline;
  }

  #say(message: string): void {
    this.#message = message;
    this.#panel.redraw();
  }

  #choose(index: number, message = ""): void {
    this.#chosen = Math.min(index, this.#steps.length - 1);
    this.#say(message);
    this.#showChosen();
    this.#onEdit(this.#chosen);
  }

  /** Scrolls the list alone, which on a narrow screen is far from what is being typed. */
  #showChosen(): void {
    const chosen = this.#panel.root.querySelector("[aria-current=true]") as HTMLElement;
    const list = chosen.closest("ol") as HTMLElement;
    const [item, view] = [chosen, list].map((element) => element.getBoundingClientRect());
    list.scrollTop += Math.min(0, item.top - view.top) || Math.max(0, item.bottom - view.bottom);
  }

  #edit(steps: readonly Step[], chosen: number, message: string): void {
    this.#shelf.edit({ steps });
    this.#choose(chosen, message);
  }

  #change(values: Partial<Step>, message = ""): void {
    const run = message ? undefined : `${this.#chosen} ${Object.keys(values)}`;
    this.#shelf.edit({ steps: this.#steps.with(this.#chosen, { ...this.#steps[this.#chosen], ...values }) }, run);
    this.#say(message);
    this.#onEdit(this.#chosen);
  }

  #list(): unknown {
    const steps = this.#steps;
    const chosen = this.#chosen;
    const rest = steps.toSpliced(chosen, 1);
    const move = (label: string, to: number): unknown =>
      action(label, to in steps, () =>
        this.#edit(rest.toSpliced(to, 0, steps[chosen]), to, msg(str`Moved to step ${to + 1}.`)),
      );
    const add = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const { figure, link } = Object.fromEntries(new FormData(form)) as Keys;
      const [, search, hash] = link.trim().match(/^(?:[^=?#]*(?=[?#]))?([^#]*)(.*)$/) ?? [];
      void this.addStep(link.trim() ? keysInUrl({ search, hash }).keys : figure ? keysFromText(figure) : undefined);
      form.reset();
    };
    return html`<section><div class="row">${move(msg("Move up"), chosen - 1)}${move(msg("Move down"), chosen + 1)}
      ${action(msg("Drop"), rest.length > 0, () => this.#edit(rest, chosen, msg(str`Dropped step ${chosen + 1}.`)))}</div>
      <ol class="steps">${steps.map(
        (
          step,
          index,
        ) => html`<li><button type="button" aria-current=${index === chosen} @click=${() => this.#choose(index)}>${thumbnail(this.#core, step)}
          <span><b>${index + 1}</b> ${safeTitle(step)}</span></button></li>`,
      )}</ol>
      <form @submit=${add}><label class="field"><span>${msg("New step’s figure")}</span><select name="figure"><option value="">${msg("No figure")}</option>
          ${figureNames.map(
            (name) =>
              html`<optgroup label=${name}>${viewChoices(name).map(([view, title]) => html`<option value=${keysToText({ figure: name, view })}>${title}</option>`)}</optgroup>`,
          )}</select></label>
        <label class="field"><span>${msg("Or a figure’s link, from the article")}</span><input name="link" inputmode="url" autocomplete="off"></label>
        <button>${msg("Add a step")}</button></form></section>`;
  }

  #restate(keys: Keys): void {
    const number = this.#chosen + 1;
    this.#change(
      { figure: keysToText(keys) },
      this.#steps[this.#chosen].question
        ? msg(str`Step ${number} now starts in this state. Check that its question and answer still hold.`)
        : msg(str`Step ${number} now starts in this state.`),
    );
  }

  #figureOf({ figure: state }: Step): unknown {
    if (!state) return nothing;
    const keys = keysFromText(state);
    const views = menu(msg("View"), viewChoices(figureIn(keys)), viewIn(keys)?.view ?? "", (view) =>
      this.#restate(inView(keys, view)),
    );
    // Figures run only in the lesson's own window, so the speaker's gets a still.
    if (this.#owner !== document) return html`${views}${still(this.#core, state)}`;
    if (this.#preview?.state !== state || this.#preview.index !== this.#chosen) {
      const { controls: _controls, ...withEveryControl } = keys;
      this.#preview = { state, index: this.#chosen, figure: liveFigure(withEveryControl) };
    }
    const { figure } = this.#preview;
    const keep = button(msg("Keep this state"), () => this.#restate(stateOf(figure, keys)));
    const add = button(msg("Add this state as a step"), () => this.addStep(stateOf(figure, keys)));
    return html`<div class="row toolbar">${views}${keep}${add}</div>${figure}`;
  }

  #details(): unknown {
    const step = this.#steps[this.#chosen];
    const fields = (labels: Partial<Record<keyof Step, string>>, rows: number): unknown =>
      (Object.entries(labels) as [keyof Step, string][]).map(
        ([
          field,
          label,
        ]) => html`<label class="field"><span>${label}</span><textarea name=${field} rows=${rows} maxlength=${LONGEST[field]} spellcheck=${field !== "code"} .value=${live(step[field] ?? "")}
          @input=${({ target }: Event) => this.#change({ [field]: (target as HTMLTextAreaElement).value })}></textarea></label>`,
      );
    const remover = (field: "picture" | "figure", label: string, message: string): unknown => {
      const remove = (): void => {
        // The button is about to go, and the focus would go with it.
        this.#focusHeadline();
        this.#change({ [field]: undefined }, message);
      };
      return step[field] ? button(label, remove) : nothing;
    };
    return html`<section>${fields({ headline: msg("Headline") }, 1)}<div class="fields">${fields(noteLabels(), 5)}${fields(predictionLabels(), 4)}</div>
      ${fields({ code: msg("Code to show") }, Math.min(12, (step.code ?? "").split("\n").length))}
      <div class="row">${remover("picture", msg("Remove the question’s picture"), msg("Removed the picture."))}${remover("figure", msg("Remove the figure"), msg("Removed the figure."))}</div>
      ${this.#figureOf(step)}</section>`;
  }

  #content(): unknown {
    const tools = shelfTools(this.#shelf, {
      owner: this.#owner,
      say: (message) => this.#say(message),
      changed: (message, chosen = this.#chosen) => this.#choose(chosen, message),
    });
    const status = this.#shelf.unstored
      ? `${this.#message} ${msg("This browser cannot store the lesson: save a file before you leave it.")}`
      : this.#message ||
        (this.#shelf.id
          ? msg("Edits are kept in this browser as you make them.")
          : msg("An edit makes a copy of your own, kept in this browser."));
    return html`${tools}<p class="status" role="status">${status}</p><div class="editor">${this.#list()}${this.#details()}</div>`;
  }
}
