// Every word of a figure passes through here, as a whole sentence with placeholders, so that it can be translated.
// Call `msg` while drawing, not while a module loads, or the words cannot follow a change of language. Practice is the
// exception: it loads once the language is set, and another language reloads it.

export interface Language {
  tag: string;
  /** By their English, in which `{0}` and `{1}` stand for the values. */
  words: Map<string, string>;
  /** Makes room for longer words. */
  styles: string;
}

interface Speech {
  /** What `msg` speaks. Nothing means English. */
  now?: Language;
  /** What one of our own pages has chosen for all its figures. */
  page?: Language;
}

// Each bundle has its own copy of this file.
const holder = globalThis as unknown as Record<symbol, Speech>;
const KEY = Symbol.for("glowtable.speech");
holder[KEY] ??= {};
export const speech = holder[KEY];

export function speaking<Result>(language: Language | undefined, say: () => Result): Result {
  const before = speech.now;
  speech.now = language;
  try {
    return say();
  } finally {
    speech.now = before;
  }
}

/** The language of ours that a tag asks for, if it is not English. Traditional Chinese is another. */
export const shippedTag = (tag = ""): string | undefined =>
  /^\s*es(\b|_)/i.test(tag) ? "es" : /^\s*zh([-_](hans|cn|sg|my)|\s*$)/i.test(tag) ? "zh-Hans" : undefined;

type Sentence = [strings: readonly string[], ...values: unknown[]];

export const str = (...sentence: Sentence): Sentence => sentence;

export function msg(message: string | Sentence): string {
  if (typeof message === "string") return speech.now?.words.get(message) ?? message;
  const join = (between: (at: number) => unknown): string =>
    message[0].reduce((text, part, i) => `${text}${between(i)}${part}`);
  const translated = speech.now?.words.get(join((i) => `{${i - 1}}`));
  return translated?.replace(/\{(\d+)\}/g, (_, i) => `${message[+i + 1]}`) ?? join((i) => message[i]);
}

/** The sentence that suits a count. */
export const plural = (count: number, forms: { one: string; other: string }): string =>
  count === 1 ? forms.one : forms.other;
