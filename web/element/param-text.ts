// Parameters as people write them, in attributes and URLs. Unlike the engine, this forgives, and says what it changed.
import type { ParamSpec, ParamValue, Range } from "../engine/types.js";
import { msg, str } from "./words.js";

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));

export function valueToText(value: unknown): string {
  return Array.isArray(value) ? value.join(";") : String(value);
}

export const quoted = (text: string): string => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

const toInteger = (text: string): number => (/^([+-]?\d+|0x[\da-f]+)$/.test(text) ? Number(text) + 0 : Number.NaN);
const integersIn = (text: string): number[] => (text.match(/[^\s,;]+/g) ?? []).map(toInteger);

/** Gives no value for text that is of no use. */
export function readParam(key: string, spec: ParamSpec, written: string): { value?: ParamValue; note?: string } {
  const text = written.trim().toLowerCase();
  const given = `${key} ${quoted(written)}`;
  switch (spec.kind) {
    case "integer": {
      const number = toInteger(text);
      if (Number.isNaN(number)) return { note: msg(str`${given} is not a whole number, so the default is used.`) };
      const value = clamp(number, spec);
      if (value === number) return { value };
      return { value, note: msg(str`${given} is outside ${spec.min} to ${spec.max}, so ${value} is used.`) };
    }
    case "choice":
      if (spec.choices.includes(text)) return { value: text };
      return { note: msg(str`${given} is not one of ${spec.choices.join(", ")}, so the default is used.`) };
    case "bytes":
      if (text.length === 2 * spec.length && /^[\da-f]*$/.test(text)) return { value: text };
      return { note: msg(str`${given} is not ${2 * spec.length} hex digits, so the default is used.`) };
    case "text":
      if ([...written].length <= spec.maxLength) return { value: written };
      return { note: msg(str`${given} is longer than ${spec.maxLength} characters, so the default is used.`) };
    case "list": {
      const { fields, minItems, maxItems } = spec;
      const numbers = integersIn(text);
      const count = numbers.length / fields.length;
      if (!Number.isInteger(count) || count < minItems || count > maxItems || numbers.some(Number.isNaN)) {
        const shape = fields.map((field) => field.name).join(",");
        return { note: msg(str`${given} is not ${minItems} to ${maxItems} sets of ${shape}, so the default is used.`) };
      }
      const value = Array.from({ length: count }, (_, row) =>
        fields.map((field, column) => clamp(numbers[row * fields.length + column], field)),
      );
      if (value.flat().every((number, i) => number === numbers[i])) return { value };
      return { value, note: msg(str`${key} had numbers out of range, so ${quoted(valueToText(value))} is used.`) };
    }
  }
}

/** A value as a script sees it before the figure's table has arrived: of its default's type, and not yet checked. */
export function guessParam(initial: ParamValue, written?: string): ParamValue {
  if (written === undefined) return initial;
  if (typeof initial === "string") return written;
  const text = written.trim().toLowerCase();
  if (typeof initial !== "number") return text ? text.split(";").map(integersIn) : [];
  return Number.isNaN(toInteger(text)) ? initial : toInteger(text);
}
