import { msg } from "../../element/words.js";
import type { Exercise } from "./exercise.js";
import { glowExercises } from "./glow-exercises.js";
import { hicolorExercises } from "./hicolor-exercises.js";

export const parts = (): { title: string; exercises: Exercise[] }[] => [
  { title: msg("Indexed glow"), exercises: glowExercises() },
  { title: msg("Hicolor explosions"), exercises: hicolorExercises() },
];

export const allExercises = (): Exercise[] => parts().flatMap(({ exercises }) => exercises);
