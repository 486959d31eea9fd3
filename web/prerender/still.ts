// What stands in for one instance of a figure until it runs, in print, and wherever it cannot run.
import { nothing, type TemplateResult } from "lit/html.js";
import type { Face, Figure } from "../element/face.js";
import type { Keys } from "../element/keys.js";
import { readKeys } from "../element/reading.js";
import { restingProbe, takeSnapshot } from "../element/snapshot.js";
import type { Core } from "../engine/core.js";
import { encodePng } from "../share/png.js";

export interface Still {
  /** The pictures that a view shows, or an instrument's main one. */
  posters: { png: Uint8Array; width: number; height: number; label: string }[];
  summary?: string;
}

const inert = (): undefined => {};

/** Throws if the keys need a note, since they are our own. */
export function stillOf(core: Core, face: Face, keys: Keys): Still {
  const { name, spec } = face.compiled;
  const { params, notes } = readKeys(keys, spec, face.start);
  if (notes.size > 0) throw new Error(`glow-${name}: ${[...notes.values()].join(" ")}`);
  return core[name]({ params }, (frame) => {
    const snapshot = takeSnapshot(frame, face, params, restingProbe(face, params));
    const labels = new Map<string, string>();
    const figure: Figure = {
      ...snapshot,
      ...{ spec, params, pointing: false, playing: false, local: {} },
      ...{ set: inert, setLocal: inert, setPlaying: inert, current: inert },
      pane(pane, label, { bare } = {}) {
        labels.set(pane, bare ? "" : label);
        return nothing as unknown as TemplateResult;
      },
    };
    if (face.view) face.stage(figure);
    if (labels.size === 0) labels.set(Object.keys(snapshot.panes)[0], "");
    const posters = [...labels].map(([pane, label]) => {
      const { width, height } = snapshot.panes[pane];
      return { png: encodePng(snapshot.panes[pane]), width, height, label };
    });
    return { posters, summary: face.view && face.summary?.(figure) };
  });
}
