// Moodle's reports on a SCORM activity. Their headings are in the teacher's language, so columns are known by their cells.

import { exerciseInObjective, mistakeInResponse } from "../report-words.js";
import { tidied } from "./names.js";
import { isDate, isNumber, numberIn, type Table } from "./table.js";

/** All of one student's attempts. */
export interface Learner {
  key: string;
  name: string;
  /** The best, out of 100. */
  score: number;
  /** Ids of exercises. */
  solved: string[];
  tried: string[];
  /** As `keyOf` writes them. */
  mistakes: string[];
}

export interface Report {
  /** Those who have opened the lab. */
  learners: Learner[];
  /** The ids of the exercises that it has objectives for. */
  exercises: string[];
}

const union = (one: string[], other: string[]): string[] => [...new Set([...one, ...other])];

/** Each student once, with the best of what every row or report says. */
export function joined(reports: Report[]): Report {
  const learners = new Map<string, Learner>();
  for (const learner of reports.flatMap((report) => report.learners)) {
    const known = learners.get(learner.key) ?? learner;
    learners.set(learner.key, {
      ...known,
      score: Math.max(known.score, learner.score),
      solved: union(known.solved, learner.solved),
      tried: union(known.tried, learner.tried),
      mistakes: union(known.mistakes, learner.mistakes),
    });
  }
  return { learners: [...learners.values()], exercises: [...new Set(reports.flatMap(({ exercises }) => exercises))] };
}

const scoreIn = (cell = ""): string => cell.replace("%", "");

/** After the name and whatever else the site shows of a user come the attempt's number, two dates and the score. */
const isAttemptAt = ([attempt = "", started, accessed, score]: string[]): boolean =>
  /^\d{1,3}$/.test(attempt) && isDate(started) && isDate(accessed) && isNumber(scoreIn(score));

/** Gives nothing for another kind of table. */
export function reportIn({ head, body }: Table): Report | undefined {
  const rows = body.map((cells) => cells.map((cell) => cell.trim()));
  const at = head.findIndex((_, i) => i > 0 && rows.some((cells) => isAttemptAt(cells.slice(i, i + 4))));
  if (at < 0) return undefined;
  const objectives = head.map(exerciseInObjective);
  /** By what the report shows of a user: how many such users there have been, and the last one's attempts. */
  const seen = new Map<string, { count: number; attempts: string[] }>();

  const learnerIn = (cells: string[]): Learner => {
    const identity = cells.slice(0, at).join("\t").toLowerCase().normalize();
    const last = seen.get(identity) ?? { count: 1, attempts: [] };
    // Where a report shows only names, an attempt's number comes again when a namesake's rows begin.
    const isNamesake = !cells.slice(1, at).some(Boolean) && last.attempts.includes(cells[at]);
    const user = isNamesake ? { count: last.count + 1, attempts: [] as string[] } : last;
    seen.set(identity, user);
    user.attempts.push(cells[at]);
    const having = (status: RegExp): string[] => objectives.flatMap((id, i) => (id && status.test(cells[i]) ? id : []));
    return {
      key: `${identity}\t${user.count}`,
      name: tidied(cells[0]),
      score: numberIn(scoreIn(cells[at + 3])) || 0,
      solved: having(/^passed$/i),
      tried: having(/^(passed|incomplete)$/i),
      mistakes: cells.slice(at + 4).flatMap((cell) => (isNumber(cell) ? [] : (mistakeInResponse(cell) ?? []))),
    };
  };
  const learners = rows.filter((cells) => isNumber(cells[at]) && cells[0]).map(learnerIn);
  return joined([{ learners, exercises: objectives.filter((id) => id !== undefined) }]);
}
