// What has just happened, said in the page's flow beside the buttons that did it.
import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { onPageLocaleChange, t } from "../../platform/i18n/page.js";

/** Its parts are functions, so that they follow a change of language. */
export interface Message {
  text(): string;
  isProblem?: boolean;
  /** Buttons that go with it. */
  offer?(): TemplateResult;
}

const line = ({ text, offer }: Message): TemplateResult => html`<p>${text()}</p>${offer?.()}`;

export class MessageBox {
  readonly #box: HTMLElement;
  #shown: Message[] = [];

  constructor(box: HTMLElement) {
    this.#box = box;
    box.tabIndex = -1;
    // A live region must be there before its first message.
    this.#draw();
    onPageLocaleChange(() => this.#draw());
  }

  /** Replaces the messages on show. They stay, since their going would move what is below them. */
  say(...messages: Message[]): void {
    const box = this.#box;
    this.#shown = messages;
    // The button that has the focus may be about to go.
    if (box.contains(document.activeElement)) box.focus({ preventScroll: true });
    this.#draw();
    if (messages.length > 0) box.scrollIntoView({ block: "nearest" });
  }

  /** A file's error is not about the next thing that the reader turns to. */
  dropProblems(): void {
    this.#shown = this.#shown.filter(({ isProblem }) => !isProblem);
    this.#draw();
  }

  /** Follows up an offer, and keeps the other offers open. */
  answer(offer: Message["offer"], ...messages: Message[]): void {
    this.say(...messages, ...this.#shown.filter((message) => message.offer && message.offer !== offer));
  }

  #draw(): void {
    const messages = this.#shown;
    const dismiss = html`
      <button type="button" class="quiet dismiss" aria-label=${t("Dismiss")} @click=${() => this.say()}>×</button>
    `;
    this.#box.classList.toggle("shown", messages.length > 0);
    render(
      html`
        ${messages.length > 0 ? dismiss : nothing}
        <div role="alert">${messages.filter(({ isProblem }) => isProblem).map(line)}</div>
        <div role="status">${messages.filter(({ isProblem }) => !isProblem).map(line)}</div>
      `,
      this.#box,
    );
  }
}

/** The readers' errors begin with the file's name. Others, such as a failed download of the readers, are given it. */
export function problemWith(fileName: string, error: unknown): Message {
  const { message } = error as Error;
  return { text: () => (message.startsWith(fileName) ? message : `${fileName}: ${message}`), isProblem: true };
}
