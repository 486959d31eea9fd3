// Keeps the work in this browser's IndexedDB. Files and settings are apart, since settings change far more often.
import { createStore, getMany, set } from "idb-keyval";
import { formatWith } from "../element/versions.js";
import { checkAsset } from "../engine/assets.js";
import type { Settings } from "./bench.js";
import { type Files, SLOTS, type Slot, slotNames } from "./slots.js";

export interface Stored {
  files: Files;
  settings: Settings;
}

export const storeFormat = formatWith<unknown>([]);

const store = createStore("glowtable", "workbench");

function isDamaged(slot: Slot, { [slot]: file }: Files): boolean {
  try {
    if (file) checkAsset(slot, slot, file.data);
    return false;
  } catch {
    return true;
  }
}

export class Storage {
  readonly #warn: (text: string) => void;
  #isOff = false;

  constructor(warn: (text: string) => void) {
    this.#warn = warn;
  }

  async load(): Promise<Partial<Stored>> {
    let records: ({ version: number; value: unknown } | undefined)[];
    try {
      records = await getMany(["files", "settings"], store);
    } catch {
      this.#isOff = true;
      this.#warn("This browser refuses to store anything here, so your files and settings will not survive a reload.");
      return {};
    }
    if (records.some((record) => record && record.version > storeFormat.version)) {
      this.#isOff = true;
      this.#warn(
        "The work stored here is from a later release. It is left as it is, and changes will not survive a reload.",
      );
      return {};
    }
    const [files = {}, settings] = records.map(
      (record) => record && storeFormat.upgrade(record.value, record.version),
    ) as [Files?, Settings?];
    const damaged = slotNames.filter((slot) => isDamaged(slot, files));
    for (const slot of damaged) delete files[slot];
    if (damaged.length > 0) {
      const titles = damaged.map((slot) => SLOTS[slot].title).join(", ");
      this.#warn(`What was stored is damaged, so please open it again: ${titles}.`);
    }
    return { files, settings };
  }

  async save<Key extends keyof Stored>(key: Key, value: Stored[Key]): Promise<void> {
    if (this.#isOff) return;
    try {
      await set(key, { version: storeFormat.version, value }, store);
    } catch {
      this.#warn(
        "This browser could not store your latest change, so it will not survive a reload. Its storage may be full.",
      );
    }
  }
}
