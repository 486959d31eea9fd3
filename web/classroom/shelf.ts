// Which lesson is open, and how it outlives the page: a link's stays in the address, and an edited one in storage.
import { strToU8 } from "fflate";
import { type Lesson, packLesson, readLesson, unpackLesson, writeLesson } from "./lesson.js";
import type { ReadyLessons } from "./standard-lesson.js";

const STORAGE_KEY = "glowtable.lesson";
const REPLACED_KEY = "glowtable.lesson.replaced";

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // A browser that forbids storage has nothing stored.
    return null;
  }
}

export class Shelf {
  readonly ready: ReadyLessons;
  lesson: Lesson;
  /** The address's `lesson` key, while the open lesson is not the stored one. */
  link?: string;
  /** The teacher's own lesson, or the standard one. */
  #own: Lesson;
  /** What storage held for it. */
  #ownText: string | null = null;
  /** Whether storage refused the last edit. */
  unstored = false;
  readonly #earlier: Lesson[] = [];
  #lastEdit?: string;

  constructor(ready: ReadyLessons) {
    this.ready = ready;
    this.lesson = this.#own = ready.standard;
  }

  /** Throws if what is stored is not a lesson. */
  restore(): void {
    const stored = storedText(STORAGE_KEY);
    if (stored) this.lesson = this.#own = readLesson(strToU8(stored));
    this.#ownText = stored;
  }

  /** The stored lesson that an edit of another last pushed out: a linked one, a second tab's, or after a refusal. */
  get replaced(): string | null {
    return storedText(REPLACED_KEY);
  }

  /** Opens a link's lesson, or without one the teacher's own. Throws if the link holds none. */
  follow(link?: string): void {
    if (link === this.link) return;
    this.lesson =
      link === undefined
        ? this.#own
        : Object.hasOwn(this.ready, link)
          ? this.ready[link as keyof ReadyLessons]
          : unpackLesson(link);
    this.link = link;
  }

  get readyName(): string | undefined {
    return Object.entries(this.ready).find(([, lesson]) => lesson === this.lesson)?.[0];
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** @param run Edits in a row that give the same name, as typing does, are undone together. */
  edit(lesson: Lesson, run?: string): void {
    // Editing a link's lesson replaces the teacher's own, which Undo must be able to bring back.
    if (this.lesson !== this.#own) {
      this.#earlier.push(this.#own);
      this.#ownText = null;
    }
    if (!run || run !== this.#lastEdit) this.#earlier.push(this.lesson);
    this.#keep(lesson);
    this.#lastEdit = run;
  }

  undo(): void {
    this.#keep(this.#earlier.pop() ?? this.lesson);
    this.#lastEdit = undefined;
  }

  #keep(lesson: Lesson): void {
    this.lesson = this.#own = lesson;
    try {
      const stored = storedText(STORAGE_KEY);
      if (stored && stored !== this.#ownText) localStorage.setItem(REPLACED_KEY, stored);
      if (lesson === this.ready.standard) localStorage.removeItem(STORAGE_KEY);
      else localStorage.setItem(STORAGE_KEY, writeLesson(lesson));
      this.#ownText = storedText(STORAGE_KEY);
      this.link = undefined;
    } catch {
      // Without storage, the address carries the edits through a reload.
      this.link = packLesson(lesson);
    }
    this.unstored = this.link !== undefined;
  }
}
