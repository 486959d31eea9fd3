// What the lecturer's reports show: an objective for each exercise, and an interaction for each named mistake. The
// standard lets a site lack both, so a refusal here is no fault.

import { range } from "../../../../platform/format.js";
import { exerciseInObjective, mistakeInWords, objectiveId } from "../report-words.js";
import type { StoredWork } from "../store.js";
import type { ScormSession } from "./scorm.js";

const objectivesIn = (session: ScormSession): string[] =>
  range(Number(session.get("cmi.objectives._count")) || 0).map((n) => session.get(`cmi.objectives.${n}.id`) ?? "");

/**
 * An objective has a score only once it is solved. An old tab at another computer can write over the whole record, but
 * it has nothing to say of that score.
 */
export const solvedObjectives = (session: ScormSession): string[] =>
  objectivesIn(session).flatMap((id, n) =>
    Number(session.get(`cmi.objectives.${n}.score.raw`)) === 100 ? (exerciseInObjective(id) ?? []) : [],
  );

export function reportObjectives(
  session: ScormSession,
  work: StoredWork,
  exercises: string[],
  counted: string[],
): void {
  const ids = objectivesIn(session);
  for (const exercise of counted) {
    const id = objectiveId(exercises.indexOf(exercise), exercise);
    if (!ids.includes(id)) ids.push(id);
    const entry = `cmi.objectives.${ids.indexOf(id)}`;
    if (!session.set({ [`${entry}.id`]: id })) return;
    if (work.solved.includes(exercise)) session.set({ [`${entry}.status`]: "passed", [`${entry}.score.raw`]: 100 });
    else if (work.rules[exercise]?.trim()) session.set({ [`${entry}.status`]: "incomplete" });
  }
}

/** The whole list each time, from its start, since a site's own count cannot be trusted. */
export function reportMistakes(session: ScormSession, { mistakes = [] }: StoredWork, exercises: string[]): void {
  const known = mistakes.filter((key) => /^[\w-]+\.[\w-]+$/.test(key) && exercises.includes(key.split(".")[0]));
  for (const [n, key] of known.entries()) {
    const entry = `cmi.interactions.${n}`;
    if (!session.set({ [`${entry}.id`]: key.replace(".", "_") })) return;
    session.set({
      [`${entry}.type`]: "fill-in",
      [`${entry}.student_response`]: mistakeInWords(exercises.indexOf(key.split(".")[0]), key),
      [`${entry}.result`]: "wrong",
    });
  }
}
