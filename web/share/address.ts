// Keys in and out of a URL. Every page reads its address here.
import type { Keys } from "../element/keys.js";

export const LONGEST_LINK = 16_384;

export const keysToText = (keys: Keys): string =>
  String(new URLSearchParams(keys)).replaceAll("%2C", ",").replaceAll("%3B", ";");

export const keysFromText = (text: string): Keys =>
  Object.fromEntries([...new URLSearchParams(text)].map(([key, value]) => [key.trim().toLowerCase(), value]));

/** The keys in a URL's query and fragment, or why they were all ignored. */
export function keysInUrl(
  { search, hash }: { search: string; hash: string },
  longest = LONGEST_LINK,
): { keys: Keys; problem?: string } {
  if (search.length + hash.length > longest)
    return { keys: {}, problem: "This link is longer than 16 KB, so its settings are ignored." };
  return { keys: { ...keysFromText(search), ...(hash.includes("=") && keysFromText(hash.slice(1))) } };
}
