// A mark, in words.
import { grouped, hex } from "../../element/format.js";
import { msg, str } from "../../element/words.js";
import type { Mark, WrongAnswer } from "./checker.js";
import type { Exercise } from "./exercise.js";

const shown = (value: number, digits?: number): string => (digits && value >= 0 ? hex(value, digits) : String(value));

/** In a few words. */
export function labelOf(mark: Mark): string {
  switch (mark.kind) {
    case "blank":
      return msg("Not tried");
    case "fault":
      return msg("Does not run");
    case "right":
      return msg("Solved");
    case "wrong":
      return mark.mistake?.name ?? msg("Not right yet");
  }
}

export const rightEverywhere = (cases: number): string => msg(str`Right for all ${grouped(cases)} inputs.`);

export function wrongAt(exercise: Exercise, mark: { cases: number; right: number; first: WrongAnswer }): string {
  const { cases, right, first } = mark;
  const where = exercise.inputs.map(({ name, digits }, i) => `${name} ${shown(first.inputs[i], digits)}`).join(", ");
  const [yours, expected] = [first.yours, first.expected].map((value) => shown(value, exercise.digits));
  return msg(
    str`Right for ${grouped(right)} of ${grouped(cases)}; first wrong at ${where}: yours ${yours}, expected ${expected}.`,
  );
}
