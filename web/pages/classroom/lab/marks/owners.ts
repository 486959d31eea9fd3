// Decides whose each file is. Where that is in doubt, files stay apart and get no row of the grading sheet.

import type { MarkedFile } from "./marker.js";
import { isSameName, lettersIn, type Sender, senderOf, spellingsOf } from "./names.js";
import type { Sheet, SheetRow } from "./sheet.js";

/** Why a student has no row: the sheet lacks them, gives their number to another, or has their name twice. */
export type Doubt = "absent" | "otherName" | "namesakes";

export interface Owner {
  /** The same for all the files of one student. */
  key: string;
  name: string;
  row?: SheetRow;
  /** The row was found by the name that the student typed, since no site has named the file. */
  isByTypedName?: boolean;
  doubt?: Doubt;
}

const keyOf = ({ site, number, name }: Sender): string => `${site} ${number} ${lettersIn(name)}`;

export class Owners {
  /** Whether the sheet numbers the students otherwise than the files do. Then nobody gets a row. */
  readonly isSheetForeign: boolean;
  readonly #sheet?: Sheet;
  readonly #byNumber = new Map<string, SheetRow>();
  readonly #bySpelling = new Map<string, SheetRow[]>();
  /** The senders that surely are students. */
  readonly #senders = new Map<string, Sender>();

  constructor(files: MarkedFile[], sheet?: Sheet) {
    this.#sheet = sheet;
    for (const row of sheet?.rows ?? []) {
      if (!row.number) continue;
      this.#byNumber.set(row.number, row);
      for (const spelling of spellingsOf(row.name))
        this.#bySpelling.set(spelling, [...(this.#bySpelling.get(spelling) ?? []), row]);
    }
    for (const { file, typedName } of files) {
      const sender = senderOf(file);
      if (sender && (sender.isSure || this.#rowOf(sender) || isSameName(sender.name, typedName)))
        this.#senders.set(keyOf(sender), sender);
    }
    // In another assignment's sheet a few numbers still agree by chance, and may do so for a namesake.
    const senders = [...this.#senders.values()];
    const strays = senders.filter((sender) => !this.#rowOf(sender));
    const clashes = strays.filter(
      ({ number, name }) => this.#byNumber.has(number) || this.#rowsCalled(name).length > 0,
    );
    this.isSheetForeign = clashes.length > 0 && clashes.length >= senders.length - strays.length;
  }

  #rowsCalled(name: string): SheetRow[] {
    return this.#bySpelling.get(lettersIn(name)) ?? [];
  }

  /** The number and the name must both agree. */
  #rowOf({ site, number, name }: Sender): SheetRow | undefined {
    const row = site === this.#sheet?.site ? this.#byNumber.get(number) : undefined;
    return row && [row.name, this.#sheet?.anonymousName ?? ""].some((own) => isSameName(own, name)) ? row : undefined;
  }

  #at(row: SheetRow | undefined, otherwise: Owner, doubt: Doubt): Owner {
    if (!this.#sheet || this.isSheetForeign) return otherwise;
    return row ? { key: `row ${row.number}`, name: row.name, row } : { ...otherwise, doubt };
  }

  /** By the name that a course site gave the file, if one surely did. */
  named(file: string): Owner | undefined {
    const sender = senderOf(file);
    if (!sender || !(sender.isSure || this.#senders.has(keyOf(sender)) || this.#rowOf(sender))) return undefined;
    const doubt = this.#byNumber.has(sender.number) ? "otherName" : "absent";
    return this.#at(this.#rowOf(sender), { key: keyOf(sender), name: sender.name }, doubt);
  }

  of({ file, typedName, seed }: MarkedFile): Owner {
    const named = this.named(file);
    if (named) return named;
    // A browser keeps its seed, so two seeds under one name may be two students.
    const sender = senderOf(file);
    const key = JSON.stringify([lettersIn(typedName) || [file], seed, sender && keyOf(sender)]);
    const rows = this.#rowsCalled(typedName);
    const owner = this.#at(
      rows.length === 1 ? rows[0] : undefined,
      { key, name: typedName },
      rows.length > 1 ? "namesakes" : "absent",
    );
    return { ...owner, isByTypedName: Boolean(owner.row) };
  }
}
