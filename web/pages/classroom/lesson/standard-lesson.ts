// The lessons that come with Glowtable.

import type { Renderers } from "../../../engine/renderers.js";
import type { Translate } from "../../../platform/i18n/locale.js";
import { glowSteps } from "./glow-steps.js";
import { hicolorSteps } from "./hicolor-steps.js";
import type { Lesson, Step } from "./lesson.js";

export interface ReadyLessons {
  standard: Lesson;
  short: Lesson;
}

/** What the teacher's copy of a ready lesson is called at first. */
export const editedName = (t: Translate, name: string): string => t`${name}, edited`;

export function readyLessons(renderers: Renderers, t: Translate): ReadyLessons {
  const steps = { standard: [] as Step[], short: [] as Step[] };
  for (const build of [...glowSteps(t), ...hicolorSteps(t)]) {
    const { short, ...made } = build(renderers);
    steps.standard.push(made);
    if (short) steps.short.push(made);
  }
  return {
    standard: { name: t("The 50-minute lesson"), steps: steps.standard },
    short: { name: t("The 15-minute lesson"), steps: steps.short },
  };
}
