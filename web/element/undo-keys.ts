export type Direction = "undo" | "redo";

/** Takes the keys for undo or redo, unless something else has, and says which they were. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  const key = event.key?.toLowerCase();
  // Text has an undo of its own.
  const isTyping = (event.composedPath()[0] as Element).closest?.("textarea, [type=text], [type=number], dialog");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || event.defaultPrevented) return undefined;
  if (key !== "z" && !(key === "y" && event.ctrlKey)) return undefined;
  event.preventDefault();
  return key === "y" || event.shiftKey ? "redo" : "undo";
}
