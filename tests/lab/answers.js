import { readFileSync } from "node:fs";

const manual = readFileSync(new URL("../../docs/lab.md", import.meta.url), "utf8");

/** The manual's answer to each exercise, so that what a teacher is given is what is tested. */
export const answers = Object.fromEntries(
  [...manual.matchAll(/^\/\/ \d+\. (\w+)\n((?:[^`\n].*\n)+)/gm)].map(([, id, rule]) => [id, rule.trim()]),
);

export const handIn = (name, rules, more = {}) =>
  JSON.stringify({ format: "glowtable-lab", version: 1, name, rules, ...more });
