// A figure's whole state as URL keys. Links, iframes, snippets and lessons all use this one format.
import { figureNames, playerOf } from "../element/element.js";
import { type Keys, linkFormat, meansPaused, OPTION_KEYS } from "../element/keys.js";
import { quoted, valueToText } from "../element/param-text.js";
import { prefersStillness } from "../element/player.js";
import { optionIn, probeToText } from "../element/reading.js";
import { msg, speech, str } from "../element/words.js";
import type { FigureName, FigureSpec } from "../engine/types.js";

/** Every value, so that a change of defaults never alters what was shared. */
export function keysOf(element: Element): Keys {
  const player = playerOf(element);
  const { name, view, params } = player.state;
  const keys: Keys = { figure: name, ...(view && { view }), v: String(linkFormat.version) };
  for (const [key, value] of Object.entries(params)) keys[key] = valueToText(value);
  if ("tick" in params) keys.paused = player.isPlaying() ? "0" : "1";
  const { tag = "en" } = speech.page ?? player.state.language ?? {};
  if (tag !== "en") keys.lang = tag;
  if (player.pinned) keys.inspect = probeToText(player.pinned);
  return keys;
}

export const figureIn = (keys: Keys): FigureName | undefined =>
  figureNames.find((name) => name === optionIn(keys, "figure"));

export const unknownFigure = (keys: Keys): string =>
  msg(str`This link asks for the figure ${quoted(keys.figure)}, which is not one of ${figureNames.join(", ")}.`);

const PAGE_KEYS = /^(figure|paused|at|page|utm_.*|fbclid|gclid)$/;

/** What is amiss with a link as a whole. A link that names its version carries every parameter of that version. */
export function linkNotes(link: Keys, { params: specs }: FigureSpec): [key: string, note: string][] {
  const isKnown = (key: string): boolean =>
    Object.hasOwn(specs, key) || OPTION_KEYS.includes(key) || PAGE_KEYS.test(key);
  const unknown = Object.keys(link).filter((key) => !isKnown(key));
  const missing = Object.keys(specs).filter(
    (key) => link[key] === undefined && (specs[key].since ?? 1) <= Number(link.v),
  );
  const notes: [string, string][] = [];
  if (unknown.length > 0)
    notes.push(["unknown", msg(str`Ignored as unknown: ${unknown.slice(0, 5).map(quoted).join(", ")}.`)]);
  if (missing.length > 0) {
    notes.push(["missing", msg(str`The link may be cut off: it has no ${missing.join(", ")}, so defaults are used.`)]);
  }
  return notes;
}

/**
 * Puts a figure in the state that `keys` describe; what they leave out goes to its default.
 * @param resetsTo Whether Reset then comes back to this state or to the one before.
 */
export function applyKeys(element: Element, keys: Keys, resetsTo: "keys" | "attributes"): void {
  const player = playerOf(element);
  player.state.visit({ keys, isAuthored: resetsTo === "keys", notes: linkNotes });
  player.invalidate();
  // A link that says nothing of playing must not undo the reader's pause.
  if (keys.paused === undefined && resetsTo === "attributes") return;
  const paused = keys.paused !== undefined && meansPaused(keys.paused);
  element.toggleAttribute("paused", paused);
  // A link that plays still waits for a reader who has asked for less motion.
  const plays = keys.paused !== undefined && !prefersStillness();
  player.play(paused ? false : plays || undefined);
}
