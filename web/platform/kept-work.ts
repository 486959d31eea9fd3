// Work that the browser keeps and every tab shares. It is the one owner of that work: whatever shows it reads it here,
// and only a person's own action edits it.
//
// The page shows what is stored, with this tab's unstored edits laid over it. A write lays only those edits over what
// is stored at that moment, so no tab can undo another's work, even after a write has failed.

/** Work as named values, each of which is edited as a whole. An `undefined` in an edit removes the value. */
export type Entries<Value = string> = Record<string, Value | undefined>;

/** Where in the browser some work is kept. */
export interface Place<Value = string> {
  read(): Promise<Entries<Value>>;
  /** Changes these entries and no other. */
  write(edits: Entries<Value>): Promise<void>;
  /** Calls `changed` when another tab may have written. */
  watch(changed: () => void): void;
}

type Listener<Value> = (edits: Entries<Value>, isElsewhere: boolean) => void;

const namesIn = <Value>(...lists: Entries<Value>[]): string[] => Object.keys(Object.assign({}, ...lists));

/** The entries of `after` that are not those of `before`. */
export const editsBetween = <Value>(before: Entries<Value>, after: Entries<Value>): Entries<Value> =>
  Object.fromEntries(
    namesIn(before, after).flatMap((name) => (before[name] === after[name] ? [] : [[name, after[name]]])),
  );

let hasAskedToPersist = false;

/** Otherwise a browser may clear the site's storage when it is short of room, or after a week without a visit. */
function askToPersist(): void {
  if (!hasAskedToPersist) void navigator.storage?.persist();
  hasAskedToPersist = true;
}

export class KeptWork<Value = string> {
  /** Resolves once `entries` holds what was stored. */
  readonly opened: Promise<void>;
  /** Why a reload would not show the latest edits, if it would not. */
  failure?: Error;
  /** The entries that other tabs have changed since this one last made an edit. */
  changedElsewhere: string[] = [];
  readonly #place: Place<Value>;
  readonly #listeners: Listener<Value>[] = [];
  #unstored: Entries<Value> = {};
  #entries: Entries<Value> = {};

  constructor(place: Place<Value>) {
    this.#place = place;
    this.opened = this.#read(false);
    place.watch(() => this.#read(true));
    // A page that comes back from the history has missed what other tabs did.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#read(true));
  }

  get entries(): Readonly<Entries<Value>> {
    return this.#entries;
  }

  /** `listener` is given each change, whoever made it. It is given no edits when only `failure` has changed. */
  listen(listener: Listener<Value>): void {
    this.#listeners.push(listener);
  }

  /** Whether a reload would lose the latest edit of this entry. */
  isUnstored(name: string): boolean {
    return Boolean(this.failure) && name in this.#unstored;
  }

  /** Shows in `entries` at once. Resolves when it is stored, or `failure` says why not. */
  async edit(changes: Entries<Value>): Promise<void> {
    const edits = editsBetween(this.#entries, { ...this.#entries, ...changes });
    const sent = { ...this.#unstored, ...edits };
    if (namesIn(sent).length === 0) return;
    this.#unstored = sent;
    this.changedElsewhere = [];
    const writing = this.#place.write(sent);
    this.#show(edits);
    try {
      await writing;
      const left = Object.entries(this.#unstored).filter(([name, value]) => !(name in sent) || sent[name] !== value);
      this.#unstored = Object.fromEntries(left);
      this.#setFailure(undefined);
      askToPersist();
    } catch (error) {
      this.#setFailure(error as Error);
    }
  }

  /** Drops this tab's unstored edits, and shows what is stored. */
  reread(): Promise<void> {
    this.#unstored = {};
    return this.#read(false);
  }

  async #read(isElsewhere: boolean): Promise<void> {
    try {
      const stored = await this.#place.read();
      // Each reading gives new objects, even for values that are as they were.
      const edits = Object.entries(editsBetween(this.#entries, { ...stored, ...this.#unstored })).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(this.#entries[name]),
      );
      if (isElsewhere) this.changedElsewhere = [...new Set([...this.changedElsewhere, ...edits.map(([name]) => name)])];
      if (edits.length > 0) this.#show(Object.fromEntries(edits), isElsewhere);
      if (namesIn(this.#unstored).length === 0) this.#setFailure(undefined);
    } catch (error) {
      this.#setFailure(error as Error);
    }
  }

  #show(edits: Entries<Value>, isElsewhere = false): void {
    this.#entries = { ...this.#entries, ...edits };
    for (const listener of this.#listeners) listener(edits, isElsewhere);
  }

  #setFailure(failure?: Error): void {
    if (failure?.message === this.failure?.message) return;
    this.failure = failure;
    this.#show({});
  }
}

/** The edits whose names start with `prefix`, without it. */
export const editsUnder = <Value>(edits: Entries<Value>, prefix: string): Entries<Value> =>
  Object.fromEntries(
    Object.entries(edits).flatMap(([name, value]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
    ),
  );

/** The same, without those that have been removed. */
export const entriesUnder = <Value>(entries: Entries<Value>, prefix: string): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(editsUnder(entries, prefix)).filter((entry): entry is [string, Value] => entry[1] !== undefined),
  );

export const prefixed = <Value>(prefix: string, entries: Entries<Value>): Entries<Value> =>
  Object.fromEntries(Object.entries(entries).map(([name, value]) => [prefix + name, value]));
