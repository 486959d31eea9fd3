// The speaker's window. It is a blank one that this page draws in, which needs no origin and so works from file://.
import { html, nothing, render } from "lit/html.js";
import type { Core } from "../engine/core.js";
import type { Deck } from "./deck.js";
import { still, thumbnail } from "./figures.js";
import { type Lesson, NOTES, safeTitle } from "./lesson.js";
import styles from "./speaker.css?inline";

const FORWARD = /^(ArrowRight|PageDown)$/;
const BACK = /^(ArrowLeft|PageUp)$/;

export class SpeakerView {
  readonly #core: Core;
  readonly #deck: Deck;
  readonly #lesson: () => Lesson;
  #window?: Window | null;
  #started = 0;

  constructor(core: Core, deck: Deck, lesson: () => Lesson) {
    this.#core = core;
    this.#deck = deck;
    this.#lesson = lesson;
    addEventListener("pagehide", () => this.#window?.close());
  }

  /** Says whether the browser allowed it. */
  open(onKey: (event: KeyboardEvent) => void): boolean {
    this.#window?.close();
    const view = open("", "_blank", "popup,width=980,height=700") as typeof window | null;
    this.#window = view;
    if (!view) return false;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(styles);
    view.document.adoptedStyleSheets = [sheet];
    view.document.documentElement.lang = "en-GB";
    view.document.title = "Speaker view · Glowtable";
    view.addEventListener("keydown", (event) => {
      const forward = FORWARD.test(event.key) || (event.key === " " && event.target === view.document.body);
      if (!forward && !BACK.test(event.key)) return onKey(event);
      event.preventDefault();
      this.#deck.turn(forward);
    });
    this.#started ||= Date.now();
    view.setInterval(() => this.draw(), 1000);
    this.draw();
    return true;
  }

  draw(): void {
    if (!this.#window || this.#window.closed) return;
    const { index, asking } = this.#deck.place;
    const lesson = this.#lesson();
    const [step, next] = lesson.slice(index);
    if (!step) return;
    const seconds = Math.floor((Date.now() - this.#started) / 1000);
    const restart = (): void => {
      this.#started = Date.now();
      this.draw();
    };
    const parts = Object.entries({ question: "Ask", answer: "Answer", ...NOTES }).map(([field, label]) => {
      const text = step[field as keyof typeof step];
      return text ? html`<dt>${label}</dt><dd>${text}</dd>` : nothing;
    });
    render(
      html`<header><b>Step ${index + 1} of ${lesson.length}</b><span>${asking ? "The class sees only the question" : "The class sees the figure"}</span>
        <button type="button" title="Restart the clock" @click=${restart}>${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}</button>
        <button type="button" @click=${() => this.#deck.turn(false)}>Back</button>
        <button type="button" @click=${() => this.#deck.turn(true)}>${asking ? "Reveal" : "Next"}</button></header>
      <main><h1>${step.headline}</h1><dl>${parts}</dl></main>
      <aside><h2>This step’s figure</h2><span class="thumbnail">${still(this.#core, step.figure)}</span>
        <h2>Next</h2>${next ? html`${thumbnail(this.#core, next)}<p>${safeTitle(next)}</p>` : html`<p>This is the last step.</p>`}</aside>`,
      this.#window.document.body,
    );
  }
}
