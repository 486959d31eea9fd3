// An author's own words for a figure's labels, as the `labels` attribute gives them.

import type { TemplateResult } from "lit/html.js";
import { html, nothing } from "lit/html.js";
import type { Translate } from "../platform/i18n/locale.js";
import type { Label, Words } from "./figure.js";
import formerLabels from "./former-labels.json";

const escaped = (words: string): string => words.replace(/[\\;=]/g, "\\$&");

/** Pairs of a label's name and its words, as `name=words; name=words`. */
export const labelsToText = (pairs: Iterable<[string, string]>): string =>
  [...pairs].map(([name, words]) => `${escaped(name)}=${escaped(words)}`).join("; ");

/** Reads `name=words; name=words`. A backslash makes text of the `;`, `=` or backslash after it. */
export function readLabels(text: string): Map<string, string> {
  const plain = (part: string): string => part.replace(/\\([;=\\])/g, "$1").trim();
  const pairs: string[][] = [];
  for (const part of text.match(/(\\.?|[^;\n\\])+/g) ?? []) {
    const [, name, words] = part.match(/^((?:\\.|[^=\\])*)=(.*)/) ?? [];
    if (name) pairs.push([name, words]);
    // What names no label is the rest of a sentence.
    else if (part.trim()) pairs.at(-1)?.push(part);
  }
  return new Map(pairs.map(([name, ...words]) => [plain(name).toLowerCase(), plain(words.join(";"))]));
}

/** @param owner The pane or parameter that the label stands on. */
export type Labeller = (words: string, owner?: string) => Label;

/** Resolves the labels of one drawing. The first on a pane or a control takes its name, which outlasts a change of wording. */
export function createLabeller(attribute = ""): Labeller {
  const wanted = readLabels(attribute);
  const taken = new Set<string | undefined>([undefined]);
  return (words, owner) => {
    const name = taken.has(owner) ? words.trim() : (owner as string);
    taken.add(owner);
    // An author may have named it by the words that it had in an earlier release.
    const names = [name, words.trim(), ...((formerLabels as Record<string, string[]>)[words] ?? [])];
    return {
      name,
      words,
      shown: names.map((one) => wanted.get(one.toLowerCase())).find((own) => own !== undefined) ?? words,
    };
  };
}

/** For a control or a plot outside any figure. */
export const plainWords = (t: Translate): Words => ({ t, label: (words) => ({ name: words, words, shown: words }) });

interface Dress {
  className?: string;
  style?: string;
  /** What stands before its words, such as a line's sample. */
  before?: unknown;
  /** What it names says the same to a screen reader. */
  ariaHidden?: boolean;
}

export function labelSpan(
  { name, words, shown }: Label,
  { className, style, before, ariaHidden }: Dress = {},
): TemplateResult {
  return html`<span
    class=${className ?? nothing}
    .style=${style ?? ""}
    aria-hidden=${ariaHidden ? "true" : nothing}
    data-label=${name}
    data-words=${words}
    ?data-wordless=${Boolean(words) && !shown}
    >${before}${shown}</span
  >`;
}

/** A control whose label is hidden keeps a name for those who cannot see it. */
export const fallbackName = ({ words, shown }: Label): string | typeof nothing => (shown ? nothing : words);

/** Words on a picture. */
export const tag = ({ label }: Words, words: string, className = ""): TemplateResult =>
  labelSpan(label(words), { className: `tag ${className}` });

/** Words under or beside something that is not a pane. */
export const caption = ({ label }: Words, words: string): TemplateResult =>
  labelSpan(label(words), { className: "caption" });

/** The labels that a figure is showing now, each once. */
export function labelsShownIn(figure: HTMLElement): Omit<Label, "shown">[] {
  const spans = [...(figure.shadowRoot?.querySelectorAll<HTMLElement>("[data-label]") ?? [])];
  const shown = spans.filter(({ dataset, offsetParent }) => dataset.words?.trim() && offsetParent);
  return [...new Map(shown.reverse().map(({ dataset }) => [dataset.label, dataset.words]))]
    .reverse()
    .map(([name = "", words = ""]) => ({ name, words }));
}
