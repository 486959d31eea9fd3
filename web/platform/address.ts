// Keys in and out of a URL. Every page reads its address here, and forgives what mail, chat and course sites do to one.
import { t } from "./i18n/page.js";

/** Settings as text, by URL key or attribute name. */
export type Keys = Record<string, string>;

export const LONGEST_LINK = 16_384;

/** Keys whose values are someone's own words, in which punctuation is meant. */
const HOLDS_TEXT = /^(text|rule|caption|label|lettering-for)/;
/** Keys that other sites add to count their visitors. */
const TRACKING = /^(utm_\w*|[a-z]*clid|mc_[ce]id|_hs\w+|_g[al]|igshid|mkt_tok)$/;
/** `&` as HTML writes it, once or over again. */
const AMPERSAND = /&(?:(?:amp|#0*38|#x0*26)(?:;|%3B))*/i;
/** What a sentence leaves on the end of a link. Browsers percent-encode the spaces, quotation marks and the like. */
const SENTENCE_END =
  /^([.,;:!?'*~)\]}>"\s…’”»。、）]|%(0A|0D|20|22|27|3E|5D|7D|60)|%C2%(A0|BB)|%(E2%80|E3%80|EF%BC)%\w\w)+$/i;
const LONGEST_SENTENCE_END = 40;

/** A last mark of punctuation is encoded, or it would be taken for the sentence's and left out of the link. */
export const keysToText = (keys: Keys): string =>
  String(new URLSearchParams(keys))
    .replaceAll("%2C", ",")
    .replaceAll("%3B", ";")
    .replace(/[.,;*_-]$/, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

export const fitsInLink = (keys: Keys): boolean => keysToText(keys).length < LONGEST_LINK;

export const keysFromText = (text: string): Keys =>
  Object.fromEntries(
    [...new URLSearchParams(text.split(AMPERSAND).join("&"))].map(([key, value]) => [key.trim().toLowerCase(), value]),
  );

const keyOf = (pair: string): string => Object.keys(keysFromText(pair))[0] ?? "";

/** Undoes one round of encoding, as far as it is ASCII: the rest means the same either way. */
const decodedOnce = (text: string): string => text.replace(/%[2-7][\da-f]/gi, decodeURIComponent);

function withoutSentenceEnd(pair: string): string {
  if (HOLDS_TEXT.test(keyOf(pair))) return pair;
  for (let end = Math.max(0, pair.length - LONGEST_SENTENCE_END); end < pair.length; end++) {
    if (SENTENCE_END.test(pair.slice(end))) return pair.slice(0, end);
  }
  return pair;
}

/** Whether the `=` or `&` between its keys have been encoded too. */
const isEncoded = (pair: string): boolean => /^[^=]*%(25)*3D[^=]*$|^\w+=[\w,;%-]*?%26(amp%3B)?\w+%3D/i.test(pair);

/** The `key=value` pairs in a query or a fragment, each encoded once. */
function pairsIn(text: string, rounds = 3): string[] {
  return text.split(AMPERSAND).flatMap((pair) => {
    // A site that adds its own query to the very end takes no notice of the fragment.
    const parts = pair.split(/(?=\?\w+=)/).filter((part) => !TRACKING.test(keyOf(part)));
    if (parts[0]?.includes("=") && HOLDS_TEXT.test(keyOf(parts[0]))) return parts.join("");
    return parts
      .map((part) => part.replace(/^\?/, ""))
      .flatMap((part) => (rounds > 0 && isEncoded(part) ? pairsIn(decodedOnce(part), rounds - 1) : part));
  });
}

/** The keys in a URL's query and fragment, or why they were all ignored. A fragment that is an anchor has none. */
export function keysInUrl(
  { search, hash }: { search: string; hash: string },
  longest = LONGEST_LINK,
): { keys: Keys; problem?: string } {
  if (search.length + hash.length > longest)
    return { keys: {}, problem: t("This link is longer than 16 KB, so its settings are ignored.") };
  const [query, fragment] = [search, hash].map((part) =>
    pairsIn(part.replace(/^[?#](38;|x26;)?/i, "")).map((pair, i, { length }) =>
      i === length - 1 ? withoutSentenceEnd(pair) : pair,
    ),
  );
  const isAnchor = !fragment.some((pair) => pair.includes("="));
  return { keys: keysFromText([...query, ...(isAnchor ? [] : fragment)].join("&")) };
}

/** Unlike `hashchange`, this is also told of Back and Forward between two addresses that differ in their query. */
export const onAddressChange = (listener: () => void): void => addEventListener("popstate", listener);

/** A query with some keys set or removed. The rest stays letter for letter, since a course site may have signed it. */
export function queryWith(search: string, changes: Record<string, string | undefined>): string {
  const kept = search
    .replace(/^\?/, "")
    .split(AMPERSAND)
    .filter((pair) => pair && !(keyOf(pair) in changes));
  const added = Object.entries(changes).flatMap(([key, value]) =>
    value === undefined ? [] : keysToText({ [key]: value }),
  );
  return [...kept, ...added].join("&");
}
