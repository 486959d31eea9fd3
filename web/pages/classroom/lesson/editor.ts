// The teacher's own lesson: its order, its words and its figures' states.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { FigureElement } from "../../../element/element.js";
import { figureIn } from "../../../element/link.js";
import type { Renderers } from "../../../engine/renderers.js";
import { figureNames } from "../../../engine/specs.js";
import type { FigureName } from "../../../engine/types.js";
import type { Keys } from "../../../platform/address.js";
import { keysFromText, keysInUrl, keysToText } from "../../../platform/address.js";
import { action, button } from "../../../platform/buttons.js";
import { menu, textField } from "../../../platform/fields.js";
import { t } from "../../../platform/i18n/page.js";
import { choicesOf, letterOf, withRight } from "./choices.js";
import { openPanel, type Panel } from "./dialogs.js";
import { inView, liveFigure, stateOf, still, thumbnail } from "./figures.js";
import { LONGEST, MOST_STEPS, noteLabels, type Step, safeTitle } from "./lesson.js";
import type { Library } from "./library.js";
import { libraryTools } from "./library-tools.js";
import { outdatedFields } from "./standard-lesson.js";
import { completed, newStepHeadline, viewIn, viewOrInstrumentIn, viewsOfFigure } from "./views.js";

const predictionLabels = () => ({
  question: t("Question to predict"),
  choices: t("Choices, one to a line"),
  answer: t("Answer"),
});

export const editorTitle = (): string => t("Edit the lesson");

const viewChoices = (figure?: FigureName): [view: string, title: string][] =>
  viewsOfFigure(figure).map(({ name, title }) => [name, name ? title : t("The full instrument")]);

export class Editor {
  readonly #owner: Document;
  readonly #renderers: Renderers;
  readonly #library: Library;
  readonly #onEdit: (chosen: number) => void;
  readonly panel: Panel;
  #message = "";
  #preview?: { state: string; index: number; figure: FigureElement };

  /** @param onEdit Told which step is chosen, whenever that or the lesson changes. */
  constructor(
    owner: Document,
    renderers: Renderers,
    library: Library,
    chosen: number,
    onEdit: (chosen: number) => void,
  ) {
    this.#owner = owner;
    this.#renderers = renderers;
    this.#library = library;
    library.chosen = chosen;
    this.#onEdit = onEdit;
    this.panel = openPanel(owner, editorTitle(), () => this.#content(), "wide");
    this.panel.holdsUnkept = () => this.#holdsUnkept();
    this.#showChosen();
  }

  /** Without keys, the step has no figure. */
  addStep(keys?: Keys): void {
    const name = keys && figureIn(keys);
    if (keys && !name) {
      this.#say(t("That link names no figure. Use “Copy link” under a figure in the essay."));
      return;
    }
    const step = name
      ? {
          figure: keysToText(stateOf(completed(keys), keys)),
          headline: viewOrInstrumentIn(keys).title,
        }
      : { headline: newStepHeadline(t) };
    if (this.#steps.length === MOST_STEPS) {
      this.#say(t`A lesson has at most ${MOST_STEPS} steps.`);
      return;
    }
    const index = this.#chosen + 1;
    this.#edit(this.#steps.toSpliced(index, 0, step), index, t`Added step ${index + 1}.`);
    this.#focusHeadline().select();
  }

  get #steps(): readonly Step[] {
    return this.#library.lesson.steps;
  }

  /** Another tab may have shortened the lesson. */
  get #chosen(): number {
    return Math.min(this.#library.chosen, this.#steps.length - 1);
  }

  /** Text that is too long, a link that is not yet added, or a figure's state that is not yet kept. */
  #holdsUnkept(): boolean {
    const { root } = this.panel;
    const link = root.querySelector("[name=link]") as HTMLInputElement;
    const figure = this.#preview?.figure;
    return Boolean(root.querySelector(":invalid") || link.value.trim() || (figure?.isConnected && figure.isTouched));
  }

  #focusHeadline(): HTMLTextAreaElement {
    const headline = this.panel.root.querySelector("[name=headline]") as HTMLTextAreaElement;
    headline.focus();
    return headline;
  }

  #say(message: string): void {
    this.#message = message;
    this.panel.redraw();
  }

  #choose(index: number, message = ""): void {
    this.#library.chosen = index;
    this.#say(message);
    this.#showChosen();
    this.#onEdit(this.#chosen);
  }

  /** Scrolls the list alone, which on a narrow screen is far from what is being typed. */
  #showChosen(): void {
    const chosen = this.panel.root.querySelector("[aria-current=true]") as HTMLElement;
    const list = chosen.closest("ol") as HTMLElement;
    const [item, view] = [chosen, list].map((element) => element.getBoundingClientRect());
    list.scrollTop += Math.min(0, item.top - view.top) || Math.max(0, item.bottom - view.bottom);
  }

  #edit(steps: readonly Step[], chosen: number, message: string): void {
    this.#library.edit({ steps }, Math.min(chosen, steps.length - 1));
    this.#choose(this.#chosen, message);
  }

  #change(values: Partial<Step>, message = ""): void {
    const run = message ? undefined : `${this.#chosen} ${Object.keys(values)}`;
    this.#library.edit(
      { steps: this.#steps.with(this.#chosen, { ...this.#steps[this.#chosen], ...values }) },
      this.#chosen,
      run,
    );
    this.#say(message);
    this.#onEdit(this.#chosen);
  }

  #list(): unknown {
    const steps = this.#steps;
    const chosen = this.#chosen;
    const rest = steps.toSpliced(chosen, 1);
    const move = (label: string, to: number): unknown =>
      action(label, to in steps, () =>
        this.#edit(rest.toSpliced(to, 0, steps[chosen]), to, t`Moved to step ${to + 1}.`),
      );
    const add = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const { figure, link } = Object.fromEntries(new FormData(form)) as Keys;
      const [, search, hash] = link.trim().match(/^(?:[^=?#]*(?=[?#]))?([^#]*)(.*)$/) ?? [];
      this.addStep(link.trim() ? keysInUrl({ search, hash }).keys : figure ? keysFromText(figure) : undefined);
      form.reset();
    };
    return html`
      <section>
        <div class="row">
          ${move(t("Move up"), chosen - 1)}
          ${move(t("Move down"), chosen + 1)}
          ${action(t("Drop"), rest.length > 0, () => this.#edit(rest, chosen, t`Dropped step ${chosen + 1}.`))}
        </div>
        <ol class="steps">
          ${steps.map(
            (step, index) => html`
              <li>
                <button type="button" aria-current=${index === chosen} @click=${() => this.#choose(index)}>
                  ${thumbnail(this.#renderers, step)} <span dir="auto"><b>${index + 1}</b> ${safeTitle(step)}</span>
                </button>
              </li>
            `,
          )}
        </ol>
        <form @submit=${add}>
          <label class="field">
            <span>${t("New step’s figure")}</span>
            <select name="figure">
              <option value="">${t("No figure")}</option>
              ${figureNames.map(
                (name) =>
                  html`
                    <optgroup label=${viewOrInstrumentIn({ figure: name }).title}>
                      ${viewChoices(name).map(
                        ([view, title]) => html`<option value=${keysToText({ figure: name, view })}>${title}</option>`,
                      )}
                    </optgroup>
                  `,
              )}
            </select>
          </label>
          <label class="field">
            <span>${t("Or a figure’s link, from the essay")}</span>
            <input name="link" inputmode="url" autocomplete="off">
          </label>
          <button>${t("Add a step")}</button>
        </form>
      </section>
    `;
  }

  #restate(keys: Keys): void {
    const number = this.#chosen + 1;
    const step = { ...this.#steps[this.#chosen], figure: keysToText(keys) };
    const outdated = outdatedFields(this.#renderers, t, this.#library.ready.standard, step);
    for (const field of outdated) Object.assign(step, { [field]: undefined });
    const message = step.question
      ? t`Step ${number} now starts in this state. Check that its question and answer still hold.`
      : t`Step ${number} now starts in this state.`;
    const removal = t("The words that gave the earlier numbers were removed. Undo brings them back.");
    this.#change(step, outdated.length > 0 ? `${message} ${removal}` : message);
  }

  #figureOf({ figure: state }: Step): unknown {
    if (!state) return nothing;
    const keys = keysFromText(state);
    const views = menu(t("View"), viewChoices(figureIn(keys)), viewIn(keys)?.name ?? "", (view) =>
      this.#restate(inView(keys, view)),
    );
    // Figures run only in the lesson's own window, so the speaker's gets a still.
    if (this.#owner !== document) return html`${views}${still(this.#renderers, state)}`;
    if (this.#preview?.state !== state || this.#preview.index !== this.#chosen) {
      const { controls: _controls, ...withEveryControl } = keys;
      this.#preview = { state, index: this.#chosen, figure: liveFigure(withEveryControl) };
    }
    const { figure } = this.#preview;
    const keep = button(t("Keep this state"), () => this.#restate(stateOf(figure.keys, keys)));
    const add = button(t("Add this state as a step"), () => this.addStep(stateOf(figure.keys, keys)));
    return html`<div class="row toolbar">${views}${keep}${add}</div>${figure}`;
  }

  #rightChoice(step: Step): unknown {
    const choices = choicesOf(step);
    if (choices.length === 0) return nothing;
    return menu(
      t("The right choice, which only you see"),
      [
        ["-1", t("None is marked")],
        ...choices.map(({ text }, i): [string, string] => [`${i}`, `${letterOf(i)}. ${text}`]),
      ],
      `${choices.findIndex(({ isRight }) => isRight)}`,
      (index) => this.#change({ choices: withRight(step, Number(index)) }),
    );
  }

  #details(): unknown {
    const step = this.#steps[this.#chosen];
    const fields = (labels: Partial<Record<keyof Step, string>>, rows?: number): unknown =>
      (Object.entries(labels) as [keyof Step, string][]).map(([name, label]) =>
        // Keyed, so that text which was too long for one step does not stay over the next one's.
        keyed(
          this.#chosen,
          textField(label, step[name] ?? "", (text) => this.#change({ [name]: text }), {
            name,
            rows,
            longest: LONGEST[name],
            isCode: name === "code",
          }),
        ),
      );
    const remover = (field: "picture" | "figure", label: string, message: string): unknown => {
      const remove = (): void => {
        // The button is about to go, and the focus would go with it.
        this.#focusHeadline();
        this.#change({ [field]: undefined }, message);
      };
      return step[field] ? button(label, remove) : nothing;
    };
    return html`
      <section>
        ${fields({ headline: t("Headline") }, 1)}
        <div class="fields">${fields(noteLabels(), 5)}${fields(predictionLabels(), 4)}</div>
        ${this.#rightChoice(step)}
        ${fields({ code: t("Code to show") }, Math.min(12, (step.code ?? "").split("\n").length))}
        <div class="row">
          ${remover("picture", t("Remove the question’s picture"), t("Removed the picture."))}
          ${remover("figure", t("Remove the figure"), t("Removed the figure."))}
        </div>
        ${this.#figureOf(step)}
      </section>
    `;
  }

  #content(): unknown {
    const tools = libraryTools(this.#library, {
      owner: this.#owner,
      say: (message) => this.#say(message),
      changed: (message) => this.#choose(this.#chosen, message),
    });
    const status = this.#library.problem
      ? `${this.#message} ${this.#library.problem}`
      : this.#message ||
        (this.#library.id
          ? t("Edits are kept in this browser as you make them.")
          : t("An edit makes a copy of your own, kept in this browser."));
    return html`
      ${tools}
      <p class="status" role="status">${status}</p>
      <div class="editor">${this.#list()}${this.#details()}</div>
    `;
  }
}
