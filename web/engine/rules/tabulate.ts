import { loadRules } from "./index.js";
import { explain } from "./sentences.js";

/** `engine.tabulate`, for which a bad rule is an Error. */
export async function tabulate(rule: string, counts: Record<string, number>): Promise<Int32Array<ArrayBuffer>> {
  const { values, fault } = (await loadRules()).tabulate(rule, counts);
  if (fault) throw Object.assign(new Error(explain(fault, rule)), { line: fault.line, column: fault.column });
  return values;
}
