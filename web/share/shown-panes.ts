// Which of a frame's pictures a face shows, found without a page.
import { nothing, type TemplateResult } from "lit/html.js";
import type { Face, Figure } from "../element/face.js";
import { restingProbe, takeSnapshot } from "../element/snapshot.js";
import type { Frame } from "../engine/frame.js";
import type { AnyParams } from "../engine/types.js";

const inert = (): undefined => {};

/** The labels of a view's panes, by name, of which an instrument gives none; and the figure that was laid out. */
export function shownPanes(face: Face, frame: Frame, params: AnyParams): [Map<string, string>, Figure] {
  const labels = new Map<string, string>();
  const figure: Figure = {
    ...takeSnapshot(frame, face, params, restingProbe(face, params)),
    ...{ spec: face.compiled.spec, params, pointing: false, playing: false, local: {}, kept: {} },
    ...{ set: inert, setLocal: inert, setPlaying: inert, current: inert },
    pane(pane, label, { bare } = {}) {
      labels.set(pane, bare ? "" : label);
      return nothing as unknown as TemplateResult;
    },
  };
  if (face.view) face.stage(figure);
  return [labels, figure];
}
