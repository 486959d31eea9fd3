// A class's marks, student by student, as they follow from the files, the grading sheet and the teacher's choices.

import { t } from "../../../../platform/i18n/page.js";
import { markOutOf100 } from "../counted.js";
import type { Exercise } from "../exercise.js";
import type { MarkedFile, MistakeAt } from "./marker.js";
import { lettersIn } from "./names.js";
import { type Owner, Owners } from "./owners.js";
import { type Assignment, gradeOf, isExcused, type Sheet } from "./sheet.js";

export interface Refused {
  file: string;
  problem: string;
}

export interface Choices {
  /** The ids of the exercises that do not count. */
  skipped: string[];
  sheet?: Sheet;
  /** The column to fill, where the sheet has several assignments. */
  column?: number;
}

export interface Student extends Owner {
  /** The first is the best, and the one that counts. */
  files: MarkedFile[];
  /** How many of the exercises that count. */
  solved: number;
  /** Out of 100. */
  mark: number;
  /** Made in any of the files, and no longer in the best one. */
  corrected: MistakeAt[];
  hasNamesake: boolean;
  /** As it goes into the sheet. */
  grade?: string;
}

export const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: "accent" }).compare;

function groupsOf<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export class Gradebook {
  /** In the order of their names. */
  readonly students: Student[];
  /** With its owner, if a course site named the file. */
  readonly refused: (Refused & { owner?: Owner })[];
  /** The exercises that can count. A class in which no file has a seed was never set those on an own format. */
  readonly offered: Exercise[];
  /** The ids of the exercises that count. */
  readonly counted: string[];
  readonly sheet?: Sheet;
  readonly assignment?: Assignment;
  readonly isSheetForeign: boolean;

  constructor(
    readonly exercises: Exercise[],
    files: MarkedFile[],
    refused: Refused[],
    { skipped, sheet, column }: Choices,
  ) {
    const set = exercises.filter((_, i) => files.some(({ marks }) => marks[i]));
    // A mark must be out of something.
    this.offered = set.some(({ id }) => !skipped.includes(id)) ? set : exercises;
    this.counted = this.offered.map(({ id }) => id).filter((id) => !skipped.includes(id));
    this.sheet = sheet;
    this.assignment = sheet?.assignments.find((one, _, all) => all.length === 1 || one.column === column);
    const owners = new Owners(files, sheet);
    this.isSheetForeign = owners.isSheetForeign;
    this.refused = refused.map((one) => ({ ...one, owner: owners.named(one.file) }));

    const owned = files.map((file) => ({ file, owner: owners.of(file) }));
    const groups = [...groupsOf(owned, ({ owner }) => owner.key).values()];
    const namesakes = groupsOf(groups, ([{ owner }]) => lettersIn(owner.name));
    this.students = groups
      .map((group) => this.#studentOf(group, namesakes.get(lettersIn(group[0].owner.name))?.length !== 1))
      .sort((one, other) => byName(one.name, other.name) || byName(one.files[0].file, other.files[0].file));
  }

  #studentOf(group: { file: MarkedFile; owner: Owner }[], hasNamesake: boolean): Student {
    const { exercises, counted, sheet, assignment } = this;
    const ranked = group
      .map(({ file, owner }) => {
        const right: string[] = exercises.filter((_, i) => file.marks[i]?.kind === "right").map(({ id }) => id);
        return { file, owner, right, solved: right.filter((id) => counted.includes(id)).length };
      })
      .sort((a, b) => b.solved - a.solved || b.right.length - a.right.length || byName(b.file.file, a.file.file));
    const [{ file: best, owner, right, solved }] = ranked;
    const files = ranked.map(({ file }) => file);
    const mistakes = new Set(files.flatMap(({ made, corrected }) => [...made, ...corrected]));
    const isGraded = sheet && assignment && owner.row && !isExcused(owner.row, assignment);
    return {
      ...owner,
      name: owner.name || t("No name"),
      files,
      solved,
      mark: markOutOf100(right, counted),
      corrected: [...mistakes].filter((mistake) => !best.made.includes(mistake)),
      hasNamesake,
      grade: isGraded ? gradeOf(solved / counted.length, assignment, sheet) : undefined,
    };
  }
}
