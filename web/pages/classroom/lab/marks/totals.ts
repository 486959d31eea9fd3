// What a class solved and what it found hard. Every count is of students.

import type { Gradebook } from "./gradebook.js";
import type { Marker, MistakeAt } from "./marker.js";
import type { Report } from "./report.js";

export interface Totals {
  students: number;
  /** Out of 100. */
  mean: number;
  median: number;
  /** `stuck` is how many tried the exercise and did not solve it. */
  exercises: { index: number; counts: boolean; solved: number; stuck: number }[];
  /** The commonest first. `corrected` is how many of those who made it put it right. */
  mistakes: (MistakeAt & { count: number; corrected: number })[];
}

/** One student, whether known from files or from a report. */
interface Result {
  mark: number;
  hasSolved(exercise: number): boolean;
  hasTried(exercise: number): boolean;
  hasMade(mistake: MistakeAt): boolean;
  hasCorrected(mistake: MistakeAt): boolean;
}

function totalsOf(results: Result[], exercises: { index: number; counts: boolean }[], known: MistakeAt[]): Totals {
  const count = (test: (result: Result) => boolean): number => results.filter(test).length;
  const marks = results.map(({ mark }) => mark).sort((one, other) => one - other);
  const mistakes = known.map((mistake) => ({
    ...mistake,
    count: count((one) => one.hasMade(mistake)),
    corrected: count((one) => one.hasMade(mistake) && one.hasCorrected(mistake)),
  }));
  return {
    students: results.length,
    mean: Math.round(marks.reduce((sum, mark) => sum + mark, 0) / marks.length),
    median: Math.round((marks[(marks.length - 1) >> 1] + marks[marks.length >> 1]) / 2),
    exercises: exercises.map(({ index, counts }) => ({
      index,
      counts,
      solved: count((one) => one.hasSolved(index)),
      stuck: count((one) => one.hasTried(index) && !one.hasSolved(index)),
    })),
    mistakes: mistakes.filter((made) => made.count > 0).sort((one, other) => other.count - one.count),
  };
}

export const totalsOfFiles = ({ students, counted }: Gradebook, { exercises, mistakes }: Marker): Totals =>
  totalsOf(
    students.map(({ mark, files: [{ marks, made }], corrected }) => ({
      mark,
      hasSolved: (i) => marks[i]?.kind === "right",
      hasTried: (i) => (marks[i]?.kind ?? "blank") !== "blank",
      hasMade: (mistake) => made.includes(mistake) || corrected.includes(mistake),
      hasCorrected: (mistake) => corrected.includes(mistake),
    })),
    exercises.map(({ id }, index) => ({ index, counts: counted.includes(id) })),
    mistakes,
  );

export const totalsOfReport = (report: Report, { exercises, mistakes }: Marker): Totals =>
  totalsOf(
    report.learners.map((learner) => ({
      mark: learner.score,
      hasSolved: (i) => learner.solved.includes(exercises[i].id),
      hasTried: (i) => learner.tried.includes(exercises[i].id),
      hasMade: ({ key }) => learner.mistakes.includes(key),
      hasCorrected: ({ exercise }) => learner.solved.includes(exercises[exercise].id),
    })),
    exercises.flatMap(({ id }, index) => (report.exercises.includes(id) ? { index, counts: true } : [])),
    mistakes,
  );
