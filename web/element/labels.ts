// An author's own text for a figure's labels, as the `labels` attribute gives them.

import type { TemplateResult } from "lit/html.js";
import { html, nothing } from "lit/html.js";
import type { Translate } from "../platform/i18n/locale.js";
import type { View } from "./definition.js";
import type { Figure, Label, Labelling } from "./figure.js";

const escaped = (text: string): string => text.replace(/[\\;=]/g, "\\$&");

/** Pairs of a label's id and its text, as `id=text; id=text`. */
export const labelsToText = (pairs: Iterable<[string, string]>): string =>
  [...pairs].map(([id, text]) => `${escaped(id)}=${escaped(text)}`).join("; ");

/** Reads `id=text; id=text`. A backslash makes text of the `;`, `=` or backslash after it. */
export function readLabels(text: string): Map<string, string> {
  const plain = (part: string): string => part.replace(/\\([;=\\])/g, "$1").trim();
  const pairs: string[][] = [];
  for (const part of text.match(/(\\.?|[^;\n\\])+/g) ?? []) {
    const [, name, text] = part.match(/^((?:\\.|[^=\\])*)=(.*)/) ?? [];
    if (name) pairs.push([name, text]);
    // What names no label is the rest of a sentence.
    else if (part.trim()) pairs.at(-1)?.push(part);
  }
  return new Map(pairs.map(([name, ...text]) => [plain(name), plain(text.join(";"))]));
}

/** Those of every view of a figure, whether or not they are showing, and those that any plot may have. */
export const labelIdsOf = ({ releasedLabels = {}, labelIds = [] }: View, { params, panes }: Figure): string[] => [
  ...[params, panes, ...Object.values(releasedLabels)].flatMap(Object.keys),
  ...labelIds,
  "plot-x",
  "plot-y",
  "plot-mark",
];

/** @param rewordings The author's text, by id. */
export const createLabelling = (t: Translate, rewordings = new Map<string, string>()): Labelling => ({
  t,
  label: (id, text) => ({ id, text, shown: rewordings.get(id) ?? text }),
});

interface Dress {
  className?: string;
  style?: string;
  /** What stands before its text, such as a line's sample. */
  before?: unknown;
  /** What it names says the same to a screen reader. */
  ariaHidden?: boolean;
}

export function labelSpan(
  { id, text, shown }: Label,
  { className, style, before, ariaHidden }: Dress = {},
): TemplateResult {
  return html`<span
    class=${className ?? nothing}
    .style=${style ?? ""}
    aria-hidden=${ariaHidden ? "true" : nothing}
    data-label=${id}
    data-text=${text}
    ?data-hidden=${Boolean(text) && !shown}
    >${before}${shown}</span
  >`;
}

/** A control whose label is hidden keeps a name for those who cannot see it. */
export const fallbackName = ({ text, shown }: Label): string | typeof nothing => (shown ? nothing : text);

/** Text on a picture. */
export const tag = ({ label }: Labelling, id: string, text: string, className = ""): TemplateResult =>
  labelSpan(label(id, text), { className: `tag ${className}` });

/** Text under or beside something that is not a pane. */
export const caption = ({ label }: Labelling, id: string, text: string): TemplateResult =>
  labelSpan(label(id, text), { className: "caption" });

/** The labels that a figure is showing now, as the figure's own text by id. A bare number is not one. */
export function labelsShownIn(figure: HTMLElement): Map<string, string> {
  const spans = [...(figure.shadowRoot?.querySelectorAll<HTMLElement>("[data-label]") ?? [])];
  const shown = spans.filter(({ dataset, offsetParent }) => /[^\d\s]/.test(dataset.text ?? "") && offsetParent);
  return new Map(shown.map(({ dataset }) => [dataset.label as string, dataset.text as string]));
}
