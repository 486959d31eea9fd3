import type { Keys } from "../../../platform/address.js";
import { keysInUrl, keysToText, queryWith } from "../../../platform/address.js";
import { quoted } from "../../../platform/format.js";
import { t } from "../../../platform/i18n/page.js";

const KEYS = ["mode", "lesson", "mine", "step", "answer", "seed", "topic", "problem"];
const MODES = ["lesson", "practice", "worksheet", "answers", "lab", "marks", "handout"];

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
  return { keys, problem: unknown && t`This link says ${quoted(unknown)}, which the classroom does not know.` };
}

let reopening = false;

/** Whether this page is going only to come straight back. */
export const isReopening = (): boolean => reopening;

/** Loads this page again, at another address if one is given. */
export function reopen(address?: URL): void {
  reopening = true;
  if (address) history.replaceState(history.state, "", address);
  location.reload();
}

/** This page with other keys. The rest of the query stays: the offline file names its page there. */
export function addressWith(keys: Keys): URL {
  const url = new URL(`#${keysToText(keys)}`, location.href);
  url.search = queryWith(url.search, Object.fromEntries(KEYS.map((key) => [key, undefined])));
  return url;
}
