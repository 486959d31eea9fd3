// What has just happened, in a corner that is in sight wherever the page is scrolled to.
import { html, nothing, render, type TemplateResult } from "lit/html.js";

export interface Message {
  text: string;
  isProblem?: boolean;
  /** Buttons that go with it. */
  offer?: TemplateResult;
}

const PLAIN_MESSAGE_MS = 8000;
const box = document.getElementById("messages") as HTMLElement;
let shown: Message[] = [];
let dismissal = 0;

const line = ({ text, offer }: Message): TemplateResult => html`<p>${text}</p>${offer}`;

/** Replaces the messages on show. Problems and offers stay until they are dismissed. */
export function say(...messages: Message[]): void {
  shown = messages;
  const problems = messages.filter(({ isProblem }) => isProblem);
  const others = messages.filter(({ isProblem }) => !isProblem);
  box.classList.toggle("shown", messages.length > 0);
  render(
    html`<div class="lines"><div role="alert">${problems.map(line)}</div><div role="status">${others.map(line)}</div></div>${
      messages.length > 0 ? html`<button type="button" class="quiet" @click=${() => say()}>Dismiss</button>` : nothing
    }`,
    box,
  );
  clearTimeout(dismissal);
  if (!messages.some(({ isProblem, offer }) => isProblem || offer))
    dismissal = messages.length && window.setTimeout(say, PLAIN_MESSAGE_MS);
}

/** Follows up an offer, and keeps the other offers open. */
export function answer(offer: TemplateResult, ...messages: Message[]): void {
  say(...shown.filter((message) => message.offer && message.offer !== offer), ...messages);
}

/** The readers' errors begin with the file's name. Others, such as a failed download of the readers, are given it. */
export function problemWith(fileName: string, error: unknown): Message {
  const { message } = error as Error;
  return { text: message.startsWith(fileName) ? message : `${fileName}: ${message}`, isProblem: true };
}
