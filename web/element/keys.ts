import { formatWith } from "./versions.js";

/** A figure's state as text, by attribute name or URL key. */
export type Keys = Record<string, string>;

/** The format of links and snippets. Lessons and the workbench's store have their own. */
export const linkFormat = formatWith<Keys>([]);
