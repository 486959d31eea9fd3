// Undo and redo. It watches the parameters as they are drawn, so it also sees a reset or a link.
import { valueToText } from "../element/param-text.js";
import type { Direction } from "../element/undo-keys.js";
import type { Values } from "./types.js";

type Work = Omit<Values, "tick">;

const MOST_STEPS = 200;
/** Changes to one parameter that come closer together than this are one step, such as a word or a drag. */
const ONE_GESTURE_MS = 1000;

export class History {
  readonly #steps: Record<Direction, Work[]> = { undo: [], redo: [] };
  #now?: Work;
  #gesture?: { key: string; until: number };

  see({ tick: _, ...work }: Values): void {
    const before = this.#now;
    this.#now = work;
    const keys = Object.keys(work) as (keyof Work)[];
    const changed = keys.filter((key) => before && valueToText(before[key]) !== valueToText(work[key]));
    if (!before || changed.length === 0) return;
    const continues = this.#gesture?.key === changed.join() && performance.now() < this.#gesture.until;
    if (!continues) this.#steps.undo = [...this.#steps.undo, before].slice(-MOST_STEPS);
    this.#steps.redo = [];
    this.#gesture = changed.length === 1 ? { key: changed[0], until: performance.now() + ONE_GESTURE_MS } : undefined;
  }

  /** The next change is a step of its own. */
  endGesture(): void {
    this.#gesture = undefined;
  }

  can(direction: Direction): boolean {
    return this.#steps[direction].length > 0;
  }

  /** The values to set, if there is a step to take. */
  step(direction: Direction): Partial<Values> {
    const work = this.#steps[direction].pop();
    if (work && this.#now) this.#steps[direction === "undo" ? "redo" : "undo"].push(this.#now);
    this.#now = work ?? this.#now;
    this.endGesture();
    return work ?? {};
  }
}
