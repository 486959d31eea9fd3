// Parameters as people write them, in attributes and URLs. Unlike the engine, this forgives, and says what it changed.

import type { ParamSpec, ParamValue } from "../engine/types.js";
import { clamp, quoted } from "../platform/format.js";
import type { Translate } from "../platform/i18n/locale.js";

export function valueToText(value: unknown): string {
  return Array.isArray(value) ? value.join(";") : String(value);
}

export const valuesToText = (values: object): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, valueToText(value)]));

const toInteger = (text: string): number => (/^([+-]?\d+|0x[\da-f]+)$/.test(text) ? Number(text) + 0 : Number.NaN);
const integersIn = (text: string): number[] => (text.match(/[^\s,;]+/g) ?? []).map(toInteger);

/** Gives no value for text that is of no use. */
export function readParam(
  t: Translate,
  key: string,
  spec: ParamSpec,
  written: string,
): { value?: ParamValue; note?: string } {
  const text = written.trim().toLowerCase();
  const given = `${key} ${quoted(written)}`;
  switch (spec.kind) {
    case "integer": {
      const number = toInteger(text);
      if (Number.isNaN(number)) return { note: t`${given} is not a whole number, so the default is used.` };
      const value = clamp(number, spec);
      if (value === number) return { value };
      return { value, note: t`${given} is outside ${spec.min} to ${spec.max}, so ${value} is used.` };
    }
    case "choice":
      if (spec.choices.includes(text)) return { value: text };
      return { note: t`${given} is not one of ${spec.choices.join(", ")}, so the default is used.` };
    case "bytes":
      if (text.length === 2 * spec.length && /^[\da-f]*$/.test(text)) return { value: text };
      return { note: t`${given} is not ${2 * spec.length} hex digits, so the default is used.` };
    case "text":
      if ([...written].length <= spec.maxLength) return { value: written };
      return { note: t`${given} is longer than ${spec.maxLength} characters, so the default is used.` };
    case "list": {
      const { fields, minItems, maxItems } = spec;
      const numbers = integersIn(text);
      const count = numbers.length / fields.length;
      if (!Number.isInteger(count) || count < minItems || count > maxItems || numbers.some(Number.isNaN)) {
        const shape = fields.map((field) => field.name).join(",");
        return { note: t`${given} is not ${minItems} to ${maxItems} sets of ${shape}, so the default is used.` };
      }
      const value = Array.from({ length: count }, (_, row) =>
        fields.map((field, column) => clamp(numbers[row * fields.length + column], field)),
      );
      if (value.flat().every((number, i) => number === numbers[i])) return { value };
      return { value, note: t`${key} had numbers out of range, so ${quoted(valueToText(value))} is used.` };
    }
  }
}
