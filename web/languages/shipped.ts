// The words that come with Glowtable. Nobody who reads English loads this.
import type { Language } from "../element/words.js";
import styles from "./room.css?inline";

export type Words = [english: string, translated: string][];

const files = import.meta.glob<Words>("../generated/languages/*.json", { import: "default" });

export const languageOf = (tag: string, words: Words): Language => ({
  tag,
  words: new Map(words),
  // Chinese is shorter than English.
  styles: /^zh/.test(tag) ? "" : styles,
});

/** The classroom's words are half of all, and an embedded figure has no use for them. */
export async function loadLanguage(tag: string, parts = ["figures"]): Promise<Language> {
  const words = await Promise.all(parts.map((part) => files[`../generated/languages/${tag}.${part}.json`]()));
  return languageOf(tag, words.flat());
}
