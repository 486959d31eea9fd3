// Version 3 of a lesson named a step's right choice by its letter. Version 4 marks the choice itself.
import { type Fields, isRecord } from "../../../platform/stored-format.js";
import { asUnmarked, choicesOf, letterOf, withRight } from "./choices.js";

/** The question, in any language, to which the ready lesson of version 3 gave A, "Only sky", in place of B. */
const OPAQUE_FIRE = /\(1\s*[−-]\s*alpha_mix\).*alpha_mix\s*=\s*0(?![.,]?\d)/s;
const ONLY_FIRE = ["Only fire", "Solo fuego", "只有火焰"];

function marked({ right, ...step }: Fields, onlyFire: unknown[]): Fields {
  const { question } = step;
  if (typeof step.choices !== "string") return step;
  const choices = step.choices.split("\n").map(asUnmarked).join("\n");
  if (typeof right !== "string") return { ...step, choices };
  const texts = choicesOf({ choices }).map(({ text }) => text.trim());
  const named = texts.findIndex((_, i) => letterOf(i) === right.toUpperCase());
  if (named !== 0 || !OPAQUE_FIRE.test(String(question))) return { ...step, choices: withRight({ choices }, named) };
  // The teacher may have moved the choices, or reworded them.
  const fire = texts.findIndex((text) => onlyFire.includes(text));
  return { ...step, choices: withRight({ choices }, fire < 0 ? 1 : fire) };
}

export function toVersion4(lesson: Fields): Fields {
  const { steps, translation } = lesson;
  if (!Array.isArray(steps)) return lesson;
  const own = isRecord(translation) && isRecord(translation.words) && translation.words[ONLY_FIRE[0]];
  return { ...lesson, steps: steps.map((step) => (isRecord(step) ? marked(step, [...ONLY_FIRE, own]) : step)) };
}
