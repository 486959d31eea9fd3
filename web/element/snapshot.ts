import type { Core } from "../engine/core.js";
import { withFrame } from "../engine/core.js";
import type { FrameRequest } from "../engine/frame.js";
import type { AnyParams } from "../engine/types.js";
import { clamp } from "./param-text.js";
import type { Probe } from "./state.js";
import type { AnyView, Figure } from "./view.js";

export type Snapshot = Pick<Figure, "panes" | "measured" | "probe" | "traced">;

/** The pixel that the inspector rests on, given the one that the reader or author pinned. */
export function restingProbe(view: AnyView, params: Partial<AnyParams>, pinned?: Probe): Probe {
  if (typeof view.probe !== "function") return pinned ?? view.probe;
  const own = view.probe(params as AnyParams);
  return pinned && pinned.pane !== own.pane ? pinned : own;
}

/** One frame with all its numbers. A probe whose pane is gone moves to the view's own. */
export function takeSnapshot(core: Core, request: FrameRequest, view: AnyView, wanted: Probe): Snapshot {
  return withFrame(core, request, (frame) => {
    const panes = frame.panes();
    const { pane, x, y } = Object.hasOwn(panes, wanted.pane) ? wanted : restingProbe(view, request.params ?? {});
    const { width, height } = panes[pane];
    const probe = { pane, x: clamp(x, { min: 0, max: width - 1 }), y: clamp(y, { min: 0, max: height - 1 }) };
    return { panes, probe, measured: frame.measure(), traced: frame.trace(pane, probe.x, probe.y) };
  });
}
