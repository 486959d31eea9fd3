// Embind checks no ranges and a C++ throw would abort the module, so every argument is checked here.
import type { Range } from "./types.js";

// By tag, not instanceof, so that arrays from another frame or test sandbox pass.
export const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `${tagOf(value)}(${(value as unknown[]).length})`;
  return value === Object(value) ? tagOf(value) : String(value);
}

export function refuse(argument: string, accepts: string, value: unknown): never {
  throw new Error(`${argument} must be ${accepts}; got ${describe(value)}`);
}

export function checkInteger(argument: string, value: unknown, { min, max }: Range): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse(argument, `an integer from ${min} to ${max}`, value);
}

/** Returns the choice's position. */
export function checkChoice(argument: string, value: unknown, choices: readonly string[]): number {
  const position = choices.indexOf(value as string);
  return position >= 0 ? position : refuse(argument, `one of "${choices.join('", "')}"`, value);
}

export function checkArray(argument: string, value: unknown, type: string, min: number, max = min, why?: string): void {
  const { length } = Object(value);
  if (tagOf(value) === type && length >= min && length <= max) return;
  const lengths = min === max ? min : `${min} to ${max}`;
  refuse(argument, `${type[0] === "I" ? "an" : "a"} ${type} of length ${lengths}${why ? ` (${why})` : ""}`, value);
}

export function checkObject<Value>(argument: string, value: Value, accepts: string): Value {
  return tagOf(value) === "Object" ? value : refuse(argument, `an object of ${accepts}`, value);
}
