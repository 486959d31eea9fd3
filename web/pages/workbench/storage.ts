// The reader's files, as this browser keeps them: one entry for each slot.

import { checkAsset } from "../../engine/assets.js";
import { type Entries, KeptWork } from "../../platform/kept-work.js";
import { databaseRecord } from "../../platform/places.js";
import { documentFormat } from "../../platform/stored-format.js";
import type { OpenedFile, Slot } from "./slots.js";

/** They have a record apart from the settings, which change far more often. */
export const openFiles = (): KeptWork<OpenedFile> =>
  new KeptWork(
    databaseRecord({
      format: documentFormat("files"),
      entriesIn: ({ value }) => value as Entries<OpenedFile>,
      fieldsOf: (value) => ({ value }),
    }),
  );

export function isDamaged(slot: Slot, file?: OpenedFile): boolean {
  try {
    if (file) checkAsset(slot, slot, file.data);
    return false;
  } catch {
    return true;
  }
}
