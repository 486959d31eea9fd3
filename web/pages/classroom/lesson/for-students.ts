// What is made for students carries no note, no answer and no mark on a choice.
import type { Translation } from "../../../platform/i18n/translation.js";
import { withRight } from "./choices.js";
import type { Lesson, Step } from "./lesson.js";

/** A step as the class sees it once it is revealed. */
export const asRevealed = ({ say: _say, try: _try, misconception: _misconception, ...step }: Step): Step => ({
  ...step,
  choices: step.choices && withRight(step),
});

/** A prediction's headline gives its answer, so it has none. */
function withoutAnswer(step: Step): Step {
  const { answer: _, ...shown } = asRevealed(step);
  return { ...shown, headline: step.question ? "" : step.headline };
}

/** A step as the class sees it at first. */
export const asAsked = (step: Step): Step =>
  step.question ? { ...withoutAnswer(step), figure: undefined } : asRevealed(step);

/** A whole translation also holds the ready lesson's notes and answers. */
export async function wordsForStudents(translation?: Translation): Promise<Translation | undefined> {
  if (!translation) return undefined;
  const { withoutPlaces } = await import("../../../platform/i18n/translation-file.js");
  return withoutPlaces(translation, /^pages\/classroom\/lesson\/\w+-steps$/);
}

export const lessonForStudents = async (lesson: Lesson): Promise<Lesson> => ({
  ...lesson,
  translation: await wordsForStudents(lesson.translation),
  steps: lesson.steps.map(withoutAnswer),
});
