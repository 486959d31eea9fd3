// An author's own words for a figure's labels. They are put in after drawing, so no figure need know of them.

export interface Label {
  /** The pane or parameter that it stands on, which outlasts a change of wording. Other labels go by their words. */
  name: string;
  /** Our own. */
  words: string;
  element: HTMLElement;
  text: Text;
}

const LABELS = ".caption,.field>span,.field>span>span,.switch,.segments button,.legend>span,.rule>span,.zone,.tag";

const written = new WeakMap<Text, { own: string; shown: string }>();

export function labelsIn(figure: ParentNode): Label[] {
  const taken = new Set<string | undefined>([undefined]);
  return [...figure.querySelectorAll<HTMLElement>(LABELS)].flatMap((element) => {
    const text = [...element.childNodes].find(
      (node): node is Text =>
        node.nodeName === "#text" && (written.has(node as Text) || /\S/.test((node as Text).data)),
    );
    if (!text) return [];
    const last = written.get(text);
    const words = last?.shown === text.data ? last.own : text.data;
    const owner = element.matches(".pane>*")
      ? element.parentElement?.querySelector<HTMLElement>("[data-pane]")?.dataset.pane
      : element.closest<HTMLElement>("[data-key]")?.dataset.key;
    const name = taken.has(owner) ? words.trim() : (owner as string);
    taken.add(owner);
    return { name, words, element, text };
  });
}

/** Reads `name=words; name=words`. A backslash makes text of the `;`, `=` or backslash after it. */
function readLabels(text: string): Map<string, string> {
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

/** @param labels The attribute's text. A label that is given no words is hidden. */
export function reword(figure: ParentNode, labels: string): void {
  const wanted = readLabels(labels);
  for (const { name, words, element, text } of labelsIn(figure)) {
    const shown = wanted.get(name.toLowerCase()) ?? wanted.get(words.trim().toLowerCase()) ?? words;
    if (shown === words && !written.has(text)) continue;
    if (text.data !== shown) text.data = shown;
    written.set(text, { own: words, shown });
    element.toggleAttribute("data-wordless", !shown);
    // A control keeps a name for those who cannot see it.
    const control = element.closest("button") ?? element.closest("label")?.querySelector("input,select");
    control?.setAttribute("aria-label", shown || words);
  }
}
