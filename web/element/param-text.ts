// Parameters as people write them, in attributes and URLs. Unlike the engine, this forgives, and says what it changed.
import { isHex } from "../engine/params.js";
import type { ParamSpec, ParamValue, Range } from "../engine/types.js";

export interface Reading<Value> {
  value: Value;
  note?: string;
}

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));

export function valueToText(value: unknown): string {
  return Array.isArray(value) ? value.join(";") : String(value);
}

export const quoted = (text: string): string => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

const toInteger = (text: string): number => (/^([+-]?\d+|0x[\da-f]+)$/.test(text) ? Number(text) + 0 : Number.NaN);

export function readParam(key: string, spec: ParamSpec, written: string): Reading<ParamValue> {
  const text = written.trim().toLowerCase();
  const fallBack = (wanted: string): Reading<ParamValue> => ({
    value: spec.default,
    note: `${key} ${quoted(written)} is not ${wanted}, so the default is used.`,
  });
  switch (spec.kind) {
    case "integer": {
      const number = toInteger(text);
      if (Number.isNaN(number)) return fallBack("a whole number");
      const value = clamp(number, spec);
      return value === number
        ? { value }
        : { value, note: `${key} ${quoted(text)} is outside ${spec.min} to ${spec.max}, so ${value} is used.` };
    }
    case "choice":
      return spec.choices.includes(text) ? { value: text } : fallBack(`one of ${spec.choices.join(", ")}`);
    case "bytes":
      return isHex(text, spec.length) ? { value: text } : fallBack(`${2 * spec.length} hex digits`);
    case "text":
      return [...written].length <= spec.maxLength
        ? { value: written }
        : fallBack(`${spec.maxLength} characters or fewer`);
    case "list": {
      const { fields, minItems, maxItems } = spec;
      const numbers = (text.match(/[^\s,;]+/g) ?? []).map(toInteger);
      const count = numbers.length / fields.length;
      if (!Number.isInteger(count) || count < minItems || count > maxItems || numbers.some(Number.isNaN)) {
        return fallBack(`${minItems} to ${maxItems} sets of ${fields.map((field) => field.name).join(",")}`);
      }
      const value = Array.from({ length: count }, (_, row) =>
        fields.map((field, column) => clamp(numbers[row * fields.length + column], field)),
      );
      return value.flat().every((number, i) => number === numbers[i])
        ? { value }
        : { value, note: `${key} had numbers out of range, so ${quoted(valueToText(value))} is used.` };
    }
  }
}
