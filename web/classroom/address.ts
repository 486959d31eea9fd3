import type { Keys } from "../element/keys.js";
import { keysToText } from "../share/address.js";
import type { Place } from "./deck.js";

/** This page with other keys. The query stays, since the offline file names its page there. */
export const addressWith = (keys: Keys): URL => new URL(`#${keysToText(keys)}`, location.href);

export const placeKeys = ({ index, asking }: Place, hasQuestion: boolean): Keys => ({
  step: String(index + 1),
  ...(hasQuestion && !asking && { answer: "shown" }),
});

export const placeIn = (keys: Keys): Place => ({
  index: (Number.parseInt(keys.step, 10) || 1) - 1,
  asking: keys.answer !== "shown",
});
