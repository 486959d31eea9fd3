// The lesson that the address names, and the edits to it. A lesson of the teacher's own is read from the store. Editing
// a ready or linked one makes a copy there, so no edit replaces another lesson.

import type { Keys } from "../../../platform/address.js";
import type { Direction } from "../../../platform/history.js";
import { UndoHistory } from "../../../platform/history.js";
import { pageLocale, t } from "../../../platform/i18n/page.js";
import type { Entries } from "../../../platform/kept-work.js";
import type { Lesson } from "./lesson.js";
import { LONGEST_NAME, nameOf, packLesson, unpackLesson, writeLesson } from "./lesson.js";
import { editedName, type ReadyLessons } from "./standard-lesson.js";
import { entryOf, keptLessons, lastId, lessons, newId, ownLanguages, readStored, setLastId } from "./store.js";

type ReadyName = keyof ReadyLessons;

/** One step of the history. */
interface Change {
  edits: Entries;
  /** The lesson to open. */
  keys: Keys;
  /** The step to choose, and the one to choose when this is taken back. */
  chosen: [number, number];
}

function unusedName(wanted: string): string {
  const taken = keptLessons().map(({ lesson }) => lesson?.name);
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted.slice(0, LONGEST_NAME - 8)} (${copy})`;
  return name;
}

export class Library {
  /** In the page's language. */
  ready: ReadyLessons;
  /** The step that the editor shows. */
  chosen = 0;
  readonly #history = new UndoHistory<Change>();
  /** With none, the standard lesson shows for want of another. */
  #keys: Keys = {};
  /** A link that we wrote into the address, because its lesson could not be stored. */
  #unstoredLink?: string;
  /** The last lesson to be read, and its text or link. */
  #read?: { source?: string; lesson: Lesson };

  constructor(ready: ReadyLessons) {
    this.ready = ready;
    // Undo must not take back another tab's work.
    lessons.listen((edits, isElsewhere) => {
      if (isElsewhere) this.#history.forget((change) => Object.keys(edits).some((entry) => entry in change.edits));
    });
  }

  get lesson(): Lesson {
    if (this.readyName) return this.ready[this.readyName];
    try {
      return this.#readFrom(this.#keys);
    } catch {
      // Another tab has taken it away, and `problem` says so.
      return this.#read?.lesson ?? this.ready.standard;
    }
  }

  /** For a file or a link. A ready lesson has no language of its own until it leaves the page. */
  get portable(): Lesson {
    const { tag: lang } = pageLocale();
    if (!this.readyName) return this.lesson;
    return { ...this.lesson, lang, translation: ownLanguages().find((words) => words.lang === lang) };
  }

  /** Only a lesson of the teacher's own has one. */
  get id(): string | undefined {
    return this.#keys.mine;
  }

  get readyName(): ReadyName | undefined {
    const { mine, lesson = mine ? "" : "standard" } = this.#keys;
    return (Object.keys(this.ready) as ReadyName[]).find((name) => name === lesson);
  }

  /** What an address needs to open this lesson again. Without storage, it carries the edits through a reload. */
  get keys(): Keys {
    return this.id && this.isUnstored ? { lesson: packLesson(this.lesson) } : this.#keys;
  }

  /** Whether only the address holds the open lesson's edits. */
  get isUnstored(): boolean {
    return this.id ? lessons.isUnstored(entryOf(this.id)) : this.#keys.lesson === (this.#unstoredLink ?? "");
  }

  /** What stands between the teacher's lessons and their being there next time. */
  get problem(): string | undefined {
    if (this.isUnstored) return t("This browser cannot store the lesson: save a file before you leave it.");
    const waiting = lessons.failure && keptLessons().find(({ id }) => lessons.isUnstored(entryOf(id)))?.lesson;
    if (waiting) return t`This browser cannot store “${waiting.name}”. Open it and save a file before you leave.`;
    const isGone = this.id && lessons.entries[entryOf(this.id)] === undefined;
    return isGone ? t("Another tab has deleted this lesson. An edit here keeps it again.") : undefined;
  }

  can(direction: Direction): boolean {
    return this.#history.can(direction);
  }

  /**
   * Opens the lesson that an address names, or else the one last used. Throws if it cannot. Nothing is written.
   * @param isUnstored Whether that address was written in place of storing its lesson.
   */
  follow({ lesson: link, mine }: Keys, isUnstored = false): void {
    if (link && link === this.keys.lesson) return;
    const ready = Object.keys(this.ready).find((name) => name === link?.toLowerCase());
    const id = mine ?? (lessons.entries[entryOf(lastId())] && lastId());
    const keys: Keys = link ? { lesson: ready ?? link } : id ? { mine: id } : {};
    if (!ready && (link || id)) this.#readFrom(keys);
    if (isUnstored) this.#unstoredLink = link;
    if (keys.mine === this.id && (keys.lesson ?? "standard") === (this.#keys.lesson ?? "standard")) this.#keys = keys;
    else this.#turnTo(keys);
  }

  /** The teacher's own choice, which the next visit opens too. */
  choose(keys: Keys): void {
    this.#turnTo(keys);
    setLastId(keys.mine);
  }

  /**
   * Throws if the result could not be opened again.
   * @param group Edits in a row that give the same name, as typing does, are undone together.
   */
  edit(values: Partial<Lesson>, chosen = this.chosen, group?: string): void {
    const name = this.readyName ? editedName(t, this.lesson.name) : this.lesson.name;
    const lesson = { ...this.portable, name: name.slice(0, LONGEST_NAME), ...values };
    if (!this.id) this.#history.endGroup();
    this.#keep(lesson, this.id, chosen, group);
  }

  /** Keeps a lesson beside the others, unless it is one of them, and opens it. */
  add(lesson: Lesson): void {
    const same = keptLessons().find((kept) => kept.lesson && writeLesson(kept.lesson) === writeLesson(lesson));
    if (same) this.#make({}, { mine: same.id }, 0);
    else this.#keep(lesson, undefined, 0);
  }

  startAgain(): void {
    this.#make({}, { lesson: "standard" }, 0);
  }

  remove(): void {
    this.#make({ [entryOf(this.id as string)]: undefined }, { lesson: "standard" }, 0);
  }

  step(direction: Direction): void {
    const change = this.#history.step(direction, (taken) => this.#inverseOf(taken));
    if (change) this.#take(change);
  }

  #readFrom({ lesson: link, mine }: Keys): Lesson {
    const source = link ?? lessons.entries[entryOf(mine)];
    if (!source) throw new Error(t("It is kept in another browser, or was deleted. Ask for its file or its own link."));
    if (source !== this.#read?.source)
      this.#read = { source, lesson: link ? unpackLesson(link) : readStored(mine, source) };
    return this.#read.lesson;
  }

  #turnTo(keys: Keys): void {
    // Otherwise Undo would take back a change to a lesson that is no longer showing.
    if (this.can("undo") || this.can("redo"))
      this.#history.record({ edits: {}, keys: this.#keys, chosen: [this.chosen, 0] });
    this.#keys = keys;
    this.chosen = 0;
  }

  #keep(edited: Lesson, id: string | undefined, chosen: number, group?: string): void {
    const mine = id ?? newId();
    const lesson = id ? edited : { ...edited, name: unusedName(nameOf(edited)) };
    const source = writeLesson(lesson);
    readStored(mine, source);
    // The steps that were not edited stay the same objects, and so keep their figures as they are.
    this.#read = { source, lesson };
    this.#make({ [entryOf(mine)]: source }, { mine }, chosen, group);
  }

  #make(edits: Entries, keys: Keys, chosen: number, group?: string): void {
    const change: Change = { edits, keys, chosen: [chosen, this.chosen] };
    this.#history.record(this.#inverseOf(change), group);
    this.#take(change);
  }

  #inverseOf({ edits, chosen: [after, before] }: Change): Change {
    const replaced = Object.keys(edits).map((entry) => [entry, lessons.entries[entry]]);
    return { edits: Object.fromEntries(replaced), keys: this.#keys, chosen: [before, after] };
  }

  #take({ edits, keys, chosen }: Change): void {
    this.#keys = keys;
    [this.chosen] = chosen;
    void lessons.edit(edits);
    setLastId(keys.mine);
  }
}
