// Undo and redo, for any kind of state, and their keys.
import { keyOf } from "./keys.js";

export type Direction = "undo" | "redo";

export class UndoHistory<State> {
  readonly #steps: Record<Direction, State[]> = { undo: [], redo: [] };
  readonly #mostSteps: number;
  #group?: string;

  constructor(mostSteps = 200) {
    this.#mostSteps = mostSteps;
  }

  /**
   * @param before The state that a change is about to replace.
   * @param group Changes in a row that give the same name, as typing does, are one step.
   */
  record(before: State, group?: string): void {
    if (group === undefined || group !== this.#group)
      this.#steps.undo = [...this.#steps.undo, before].slice(-this.#mostSteps);
    this.#steps.redo = [];
    this.#group = group;
  }

  /** The next change is a step of its own. */
  endGroup(): void {
    this.#group = undefined;
  }

  /** Drops the steps that can no longer be taken. */
  forget(isStale: (state: State) => boolean): void {
    for (const direction of ["undo", "redo"] as const)
      this.#steps[direction] = this.#steps[direction].filter((state) => !isStale(state));
    this.endGroup();
  }

  can(direction: Direction): boolean {
    return this.#steps[direction].length > 0;
  }

  /**
   * The state to restore, if there is a step to take.
   * @param replacedBy Gives the present state that restoring it will replace.
   */
  step(direction: Direction, replacedBy: (restored: State) => State): State | undefined {
    const restored = this.#steps[direction].pop();
    if (restored) this.#steps[direction === "undo" ? "redo" : "undo"].push(replacedBy(restored));
    this.endGroup();
    return restored;
  }
}

/** Changes to one parameter that come closer together than this are one step, such as a word or a drag. */
const ONE_GESTURE_MS = 1000;

export class GestureHistory<State> extends UndoHistory<State> {
  #lastEdit = 0;

  /** @param keys What was edited. */
  recordEdit(before: State, keys: string[]): void {
    if (keys.length === 0) return;
    if (performance.now() - this.#lastEdit > ONE_GESTURE_MS) this.endGroup();
    this.#lastEdit = performance.now();
    this.record(before, keys.length === 1 ? keys[0] : undefined);
  }
}

/** Takes the keys for undo or redo, unless something else has, and says which they were. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  const key = keyOf(event);
  // Text has an undo of its own.
  const isTyping = (event.composedPath()[0] as Element).closest?.("textarea, [type=text], [type=number], dialog");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || event.defaultPrevented) return undefined;
  if (key !== "z" && !(key === "y" && event.ctrlKey)) return undefined;
  event.preventDefault();
  return key === "y" || event.shiftKey ? "redo" : "undo";
}
