import { valueToText } from "../element/param-text.js";
import type { AnyView } from "../element/view.js";
import { specOf } from "../engine/core.js";
import type { FigureName, Panes, ParamSpec } from "../engine/types.js";

const code = (text: string): string => `\`${text}\``;

function accepted(spec: ParamSpec): string {
  switch (spec.kind) {
    case "integer":
      return `${spec.min} to ${spec.max}`;
    case "choice":
      return spec.choices.map(code).join(", ");
    case "bytes":
      return `${spec.length} bytes in hex`;
    case "text":
      return `text of up to ${spec.maxLength} characters`;
    case "list": {
      const count = spec.minItems === spec.maxItems ? spec.minItems : `${spec.minItems} to ${spec.maxItems}`;
      return `${count} of: ${spec.fields.map(({ name, min, max }) => `${name} (${min} to ${max})`).join(", ")}`;
    }
  }
}

function initial(spec: ParamSpec): string {
  if (spec.kind === "bytes") return `all ${code(spec.default.slice(0, 2))}`;
  return valueToText(spec.default) ? code(valueToText(spec.default)) : "empty";
}

/** One element's section of docs/embedding.md. */
export function reference(name: FigureName, view: AnyView, panes: Panes): string {
  const { params, loop } = specOf(name);
  const sizes = Object.entries(panes).map(([pane, { width, height }]) => `${code(pane)} ${width} x ${height}`);
  const rows = Object.entries(params).map(
    ([key, spec]) => `| ${code(key)} | ${view.controls[key].label} | ${accepted(spec)} | ${initial(spec)} |`,
  );
  return `### ${code(`<glow-${name}>`)}

${view.title}. Panes: ${sizes.join(", ")}.${loop ? ` Loops every ${loop} ticks.` : ""}

| key | control | values | default |
|---|---|---|---|
${rows.join("\n")}
`;
}
