// The lessons that come with Glowtable.
import { msg } from "../element/words.js";
import type { Core } from "../engine/core.js";
import { glowSteps } from "./glow-steps.js";
import { hicolorSteps } from "./hicolor-steps.js";
import type { Lesson, Step } from "./lesson.js";

export interface ReadyLessons {
  standard: Lesson;
  short: Lesson;
}

export function readyLessons(core: Core): ReadyLessons {
  const steps = { standard: [] as Step[], short: [] as Step[] };
  for (const draft of [...glowSteps, ...hicolorSteps]) {
    const { short, ...made } = draft(core);
    steps.standard.push(made);
    if (short) steps.short.push(made);
  }
  return {
    standard: { name: msg("The 50-minute lesson"), steps: steps.standard },
    short: { name: msg("The 15-minute lesson"), steps: steps.short },
  };
}
