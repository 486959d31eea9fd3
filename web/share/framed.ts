// A figure as the iframe page shows it, and the height that its frame then needs.
import { playerOf } from "../element/element.js";
import type { Keys } from "../element/keys.js";
import { msg } from "../element/words.js";
import type { FigureName } from "../engine/types.js";
import { copyLink } from "./copy-link.js";
import { applyKeys } from "./link.js";

export function framedFigure(name: FigureName, keys: Keys): HTMLElementTagNameMap[`glow-${FigureName}`] {
  const figure = document.createElement(`glow-${name}`);
  const link = Object.assign(document.createElement("button"), { slot: "tools", textContent: msg("Copy link") });
  link.onclick = () => copyLink(link, figure, "index.html");
  figure.append(link);
  applyKeys(figure, keys, "keys");
  // A view has no card to keep it from the frame's edges.
  if (playerOf(figure).state.view) Object.assign(figure.style, { padding: "8px", boxSizing: "border-box" });
  return figure;
}

const [NARROWEST, WIDEST, STRIDE] = [320, 900, 20];
/** For a reader whose fonts wrap a line more than the author's. */
const SPARE_PX = 16;

/**
 * A CSS length that holds the figure at every width, in terms of its container's. A figure rearranges itself at one
 * width above all: below that its height follows a line, and above it hardly changes.
 */
export function frameHeight(heightAt: (width: number) => number): string {
  const samples: [width: number, height: number][] = [];
  for (let width = NARROWEST; width <= WIDEST; width += STRIDE) samples.push([width, heightAt(width)]);
  const leaps = samples.slice(1).map(([, height], i) => Math.abs(height - samples[i][1]));
  const leap = leaps.indexOf(Math.max(...leaps));
  let [below, above] = [samples[leap], samples[leap + 1]];
  while (above[0] - below[0] > 1) {
    const width = (below[0] + above[0]) >> 1;
    const height = heightAt(width);
    if (Math.abs(height - below[1]) < Math.abs(height - above[1])) below = [width, height];
    else above = [width, height];
  }
  const slope = Math.max(0, Math.round((100 * (below[1] - samples[0][1])) / (below[0] - NARROWEST || 1)));
  const tallest = (band: typeof samples, cqw = 0): number =>
    Math.ceil(Math.max(...band.map(([width, height]) => height - (cqw * width) / 100))) + SPARE_PX;
  const narrow = `${tallest([...samples.slice(0, leap + 1), below], slope)}px${slope ? ` + ${slope}cqw` : ""}`;
  const wide = `${tallest([above, ...samples.slice(leap + 1)])}px`;
  return `max(min(${narrow}, (${above[0]}px - 100cqw) * 9999), min(${wide}, (100cqw - ${below[0]}px) * 9999))`;
}
