import type { Frame } from "../engine/frame.js";
import type { AnyParams } from "../engine/types.js";
import type { Face, Figure } from "./face.js";
import { clamp } from "./param-text.js";
import type { Probe } from "./reading.js";

export type Snapshot = Pick<Figure, "panes" | "measured" | "probe" | "traced">;

/** The pixel that is explained while the pointer is away, given the one that the reader or author pinned. */
export function restingProbe({ probe }: Face, params: AnyParams, pinned?: Probe): Probe | undefined {
  if (typeof probe !== "function") return pinned ?? probe;
  const own = probe(params);
  return pinned && pinned.pane !== own.pane ? pinned : own;
}

/** One frame with all its numbers. A probe whose pane is gone moves to the face's own, or to the first pane's middle. */
export function takeSnapshot(frame: Frame, face: Face, params: AnyParams, wanted?: Probe): Snapshot {
  const sizes = frame.borrowPanes();
  const found = [wanted, restingProbe(face, params)].find((probe) => probe && Object.hasOwn(sizes, probe.pane));
  const pane = found?.pane ?? Object.keys(sizes)[0];
  const { width, height } = sizes[pane];
  const x = clamp(found?.x ?? width >> 1, { min: 0, max: width - 1 });
  const y = clamp(found?.y ?? height >> 1, { min: 0, max: height - 1 });
  const answers = { measured: frame.measure(), traced: { pane, ...frame.trace(pane, x, y) } };
  // Borrowed last, since a question may move the module's memory.
  return { ...answers, probe: { pane, x, y }, panes: frame.borrowPanes() };
}
