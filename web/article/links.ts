// Links that set a figure: in the address bar, and as phrases in the prose.

import type { Keys } from "../element/keys.js";
import { specOf } from "../engine/core.js";
import { keysInUrl } from "../share/address.js";
import { applyKeys, figureIn, unknownFigure } from "../share/link.js";
import { offerWayBack } from "./way-back.js";

function say(problem?: string): void {
  const note = document.getElementById("link-note") as HTMLElement;
  note.textContent = problem ?? "";
  note.hidden = !problem;
}

function setFigure(keys: Keys): Element | undefined {
  // Keys without a figure are the opening figure's.
  const name =
    figureIn(keys) ??
    (keys.figure === undefined && Object.keys(specOf("scene").params).some((key) => key in keys) && "scene");
  const figure = name ? document.querySelector(`glow-${name}`) : undefined;
  if (figure) applyKeys(figure, keys, "attributes");
  return figure ?? undefined;
}

function followAddress(): void {
  const { keys, problem } = keysInUrl(location);
  const figure = setFigure(keys);
  const garbled = !figure && location.hash.includes("=") && "This link names no figure, so its settings are ignored.";
  say(problem ?? (!figure && keys.figure !== undefined ? unknownFigure(keys) : garbled || undefined));
  if (location.hash.includes("=") || !location.hash) figure?.scrollIntoView({ behavior: "instant" });
}

export function followLinks(): void {
  followAddress();
  addEventListener("hashchange", () => location.hash.includes("=") && followAddress());
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a.try");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const figure = setFigure(keysInUrl({ search: "", hash: link.hash }).keys);
    figure?.shadowRoot?.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
    offerWayBack(link);
  });
}
