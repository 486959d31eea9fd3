// The way back from every change to the files.

import type { Direction } from "../element/undo-keys.js";
import { type Files, slotsIn } from "./slots.js";

/** A step holds at most 0.6 MB. */
const MOST_STEPS = 100;

/** What `changes` would displace. */
const displacedBy = (changes: Files, files: Files): Files =>
  Object.fromEntries(slotsIn(changes).map((slot) => [slot, files[slot]]));

/** A step is the slots that it changes, with what they are to hold. */
export class History {
  readonly #steps: Record<Direction, Files[]> = { undo: [], redo: [] };

  /** Call it while `files` is still as it was. */
  record(changes: Files, files: Files): void {
    this.#steps.undo = [...this.#steps.undo, displacedBy(changes, files)].slice(-MOST_STEPS);
    this.#steps.redo = [];
  }

  can(direction: Direction): boolean {
    return this.#steps[direction].length > 0;
  }

  /** The changes that take `files` one step in that direction. */
  step(direction: Direction, files: Files): Files | undefined {
    const changes = this.#steps[direction].pop();
    if (changes) this.#steps[direction === "undo" ? "redo" : "undo"].push(displacedBy(changes, files));
    return changes;
  }
}
