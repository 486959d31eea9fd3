import type { Keys } from "../element/keys.js";
import { quoted } from "../element/param-text.js";
import { msg, str } from "../element/words.js";
import { keysInUrl, keysToText } from "../share/address.js";
import type { Place } from "./deck.js";

const KEYS = ["mode", "lesson", "mine", "step", "answer", "seed", "topic", "problem"];
const MODES = ["lesson", "practice", "worksheet", "answers", "lab", "marks"];

export interface Address {
  keys: Keys;
  /** What was not understood. Such an address is never rewritten, so that it can still be read and mended. */
  problem?: string;
}

/** The classroom's own keys, in lower case but for a packed lesson. The query may hold others, which are a host's. */
export function readAddress(longest?: number): Address {
  const { keys: all, problem } = keysInUrl(location, longest);
  if (problem) return { keys: {}, problem };
  const own = Object.entries(all).filter(([key, value]) => KEYS.includes(key) && value.trim());
  const keys = Object.fromEntries(
    own.map(([key, value]) => [key, key === "lesson" ? value.trim() : value.trim().toLowerCase()]),
  );
  const inFragment = Object.keys(keysInUrl({ search: location.hash, hash: "" }, longest).keys);
  const [unknown] = [
    ...inFragment.filter((key) => key && key !== "page" && key !== "lang" && !KEYS.includes(key)),
    ...(keys.mode && !MODES.includes(keys.mode) ? [`mode=${keys.mode}`] : []),
  ];
  return { keys, problem: unknown && msg(str`This link says ${quoted(unknown)}, which the classroom does not know.`) };
}

/** This page with other keys. The rest of the query stays: the offline file names its page there. */
export function addressWith(keys: Keys): URL {
  const url = new URL(`#${keysToText(keys)}`, location.href);
  const inQuery = Object.entries(keysInUrl({ search: url.search, hash: "" }).keys);
  const others = inQuery.filter(([key]) => !KEYS.includes(key));
  if (others.length < inQuery.length) url.search = keysToText(Object.fromEntries(others));
  return url;
}

export const placeKeys = ({ index, asking }: Place, hasQuestion: boolean): Keys => ({
  step: String(index + 1),
  ...(hasQuestion && !asking && { answer: "shown" }),
});

/** Where in a lesson of `length` steps the keys point, or as near as can be. */
export function placeIn({ step = "1", answer }: Keys, length: number): Place & { problem?: string } {
  const index = (Number.parseInt(step, 10) || 1) - 1;
  const exists = /^0*[1-9]\d*$/.test(step) && index < length;
  return {
    index,
    asking: answer !== "shown" || !exists,
    problem: exists ? undefined : msg(str`This lesson has no step ${quoted(step)}.`),
  };
}
