// The lessons that come with Glowtable.

import type { Renderers } from "../../../engine/renderers.js";
import { keysFromText } from "../../../platform/address.js";
import type { Translate } from "../../../platform/i18n/locale.js";
import { glowSteps } from "./glow-steps.js";
import { hicolorSteps } from "./hicolor-steps.js";
import type { Lesson, Step } from "./lesson.js";
import { paramsIn } from "./views.js";

export interface ReadyLessons {
  standard: Lesson;
  short: Lesson;
}

/** What the teacher's copy of a ready lesson is called at first. */
export const editedName = (t: Translate, name: string): string => t`${name}, edited`;

const builders = (t: Translate) => [...glowSteps(t), ...hicolorSteps(t)];

export function readyLessons(renderers: Renderers, t: Translate): ReadyLessons {
  const steps = { standard: [] as Step[], short: [] as Step[] };
  for (const build of builders(t)) {
    const { short, ...made } = build(renderers);
    steps.standard.push(made);
    if (short) steps.short.push(made);
  }
  return {
    standard: { name: t("The 50-minute lesson"), steps: steps.standard },
    short: { name: t("The 15-minute lesson"), steps: steps.short },
  };
}

/** The fields of a step that still have a ready step's words, with numbers that its figure does not give. */
export function outdatedFields(renderers: Renderers, t: Translate, standard: Lesson, step: Step): (keyof Step)[] {
  const keys = keysFromText(step.figure ?? "");
  return standard.steps.flatMap((ready, index) => {
    const ours = (["question", "choices", "answer"] as const).filter(
      (name) => ready[name] && step[name] === ready[name],
    );
    if (ours.length === 0 || keysFromText(ready.figure ?? "").figure !== keys.figure) return [];
    let rebuilt: Partial<Step> = {};
    try {
      rebuilt = builders(t)[index](renderers, paramsIn(keys));
    } catch {
      // In this state the figure lacks what the words speak of.
    }
    // A question whose choices have changed was about other numbers too.
    return ours.filter((name) => rebuilt[name] !== ready[name] || rebuilt.choices !== ready.choices);
  });
}
