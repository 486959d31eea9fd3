// What stands in for one instance of a figure until it runs, in print, and wherever it cannot run.
import type { Face } from "../element/face.js";
import type { Keys } from "../element/keys.js";
import { readKeys } from "../element/reading.js";
import type { Core } from "../engine/core.js";
import { encodePng } from "../share/png.js";
import { shownPanes } from "../share/shown-panes.js";

export interface Still {
  /** The pictures that a view shows, or an instrument's main one. */
  posters: { png: Uint8Array; width: number; height: number; label: string }[];
  summary?: string;
}

/** Throws if the keys need a note, since they are our own. */
export function stillOf(core: Core, face: Face, keys: Keys): Still {
  const { name, spec } = face.compiled;
  const { params, notes } = readKeys(keys, spec, face.start);
  if (notes.size > 0) throw new Error(`glow-${name}: ${[...notes.values()].join(" ")}`);
  return core[name]({ params }, (frame) => {
    const [labels, figure] = shownPanes(face, frame, params);
    if (labels.size === 0) labels.set(Object.keys(figure.panes)[0], "");
    const posters = [...labels].map(([pane, label]) => {
      const { width, height } = figure.panes[pane];
      return { png: encodePng(figure.panes[pane]), width, height, label };
    });
    return { posters, summary: face.view && face.summary?.(figure) };
  });
}
