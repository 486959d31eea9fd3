// How a step of the ready lessons is written. Every number in an answer is asked of the engine.

import { linkFormat } from "../../../element/keys.js";
import { labelsToText } from "../../../element/labels.js";
import { valuesToText } from "../../../element/param-text.js";
import type { Frame } from "../../../engine/frame.js";
import { type Renderers, withFrame } from "../../../engine/renderers.js";
import type { AnyParams, FigureName, Params } from "../../../engine/types.js";
import type { Keys } from "../../../platform/address.js";
import { keysToText } from "../../../platform/address.js";
import { markedRight } from "./choices.js";
import type { Step } from "./lesson.js";
import { paramsIn } from "./views.js";

interface Engine {
  measured<Values = Record<string, number>>(): Values;
  traced(pane: string, x: number, y: number): Record<string, number>;
  /** Measures a figure or a state other than the step's. */
  measure<Name extends FigureName>(name: Name, params: Partial<Params<Name>>): Record<string, number>;
}
/** `short` marks the steps of the 15-minute lesson. */
type BuiltStep = Step & { short?: boolean };
/** The lesson's words in place of the view's own. */
interface Rewording {
  caption?: string;
  labels?: Record<string, string>;
}
/** Given other values for its figure, it puts their numbers into its words. */
export type StepBuilder = (renderers: Renderers, others?: AnyParams) => BuiltStep;

/** Holds every value, so that a teacher's copy outlasts a change of defaults. */
export function state<Name extends FigureName>(
  figure: Name,
  params: Partial<Params<Name>>,
  options: Keys = {},
): string {
  const texts = valuesToText({ ...paramsIn({ figure, ...options }), ...params });
  return keysToText({ figure, v: String(linkFormat.version), ...texts, ...options });
}

export function step<Name extends FigureName>(
  name: Name,
  params: Partial<Params<Name>>,
  options: Keys & { view: string },
  text: (engine: Engine) => Omit<BuiltStep, "figure"> & Rewording,
): StepBuilder {
  return (renderers, others) => {
    const own = others ?? { ...paramsIn({ figure: name, ...options }), ...params };
    const ask = (question: (frame: Frame) => unknown, figure: FigureName = name, values: object = own): never =>
      withFrame(renderers, { name: figure, params: values as AnyParams }, question) as never;
    const engine: Engine = {
      measured: () => ask((frame) => frame.measure()),
      traced: (...pixel) => ask((frame) => frame.trace(...pixel)),
      measure: (figure, values) => ask((frame) => frame.measure(), figure, values),
    };
    const { caption, labels, ...rest } = text(engine);
    const reworded = { ...(caption && { caption }), ...(labels && { labels: labelsToText(Object.entries(labels)) }) };
    return { figure: state(name, params, { ...options, ...reworded }), ...rest };
  };
}

type Choices = Pick<Step, "choices">;

export const oneOf = (...choices: string[]): Choices => ({ choices: choices.join("\n") });

/** In order of size, so that a number's place does not tell whether it is the right one. */
export const numbers = (right: number, ...wrong: number[]): Choices =>
  oneOf(...[right, ...wrong].sort((a, b) => a - b).map((one) => (one === right ? markedRight(`${one}`) : `${one}`)));
