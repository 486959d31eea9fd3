const escaped = (words: string): string => words.replace(/[\\;=]/g, "\\$&");

/** Pairs of a label's name and its words, as the `labels` key holds them. */
export const labelsToText = (pairs: Iterable<[string, string]>): string =>
  [...pairs].map(([name, words]) => `${escaped(name)}=${escaped(words)}`).join("; ");
