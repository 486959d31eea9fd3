// A figure's whole state as URL keys. Links, iframes, snippets and lessons all use this one format.

import { meansPaused, playerOf } from "../element/element.js";
import { type Keys, linkFormat } from "../element/keys.js";
import { quoted, valueToText } from "../element/param-text.js";
import { OPTION_KEYS, probeToText } from "../element/state.js";
import { figureNames, specOf } from "../engine/core.js";
import type { FigureName } from "../engine/types.js";

/** Every value, so that a change of defaults never alters what was shared. */
export function keysOf(element: Element): Keys {
  const player = playerOf(element);
  const { name, params } = player.state;
  const keys: Keys = { figure: name, v: String(linkFormat.version) };
  for (const [key, value] of Object.entries(params)) keys[key] = valueToText(value);
  if (specOf(name).loop) keys.paused = player.isPlaying() ? "0" : "1";
  if (player.pinned) keys.inspect = probeToText(player.pinned);
  return keys;
}

export const figureIn = (keys: Keys): FigureName | undefined =>
  figureNames.find((name) => name === keys.figure?.trim().toLowerCase());

export const unknownFigure = (keys: Keys): string =>
  `This link asks for the figure ${quoted(keys.figure)}, which is not one of ${figureNames.join(", ")}.`;

/**
 * Puts a figure in the state that `keys` describe; what they leave out goes to its default.
 * @param resetsTo Whether Reset then comes back to this state or to the one before.
 */
export function applyKeys(element: Element, keys: Keys, resetsTo: "keys" | "attributes"): void {
  const player = playerOf(element);
  const { state } = player;
  const own = Object.keys(specOf(state.name).params);
  state.notes.clear();
  if (resetsTo === "keys") {
    for (const key of [...own, ...OPTION_KEYS]) state.author(key, keys[key] ?? null);
  } else {
    state.visit(keys);
  }
  const known = ["figure", "paused", ...OPTION_KEYS, ...own];
  const unknown = Object.keys(keys).filter((key) => !known.includes(key) && !/^(utm_|fbclid|gclid|page$)/.test(key));
  if (unknown.length > 0)
    state.notes.set("unknown", `Ignored as unknown: ${unknown.slice(0, 5).map(quoted).join(", ")}.`);
  const missing = own.filter((key) => keys[key] === undefined);
  if (keys.v && missing.length > 0)
    state.notes.set("missing", `The link may be cut off: it has no ${missing.join(", ")}, so defaults are used.`);
  player.invalidate();
  // A link that says nothing of playing must not undo the reader's pause.
  if (keys.paused === undefined && resetsTo === "attributes") return;
  const paused = keys.paused !== undefined && meansPaused(keys.paused);
  element.toggleAttribute("paused", paused);
  // A link that plays still waits for a reader who has asked for less motion.
  const plays = keys.paused !== undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  player.play(paused ? false : plays || undefined);
}
