// One key map, for the lesson's window and the speaker's.
import { keyOf } from "../../../platform/keys.js";
import { panelsIn } from "./dialogs.js";

export interface Command {
  /** As `keyOf` names them. */
  keys: string[];
  /** @param from The document of the window that asked. */
  run(from: Document): void;
}

/** Whether the focused control has a use of its own for this key. A clicker's Page keys always turn the step. */
function isTaken(key: string, focused: Element, byPointer: boolean): boolean {
  if (/^(page|escape)/.test(key)) return false;
  if (focused.matches("textarea, input:not([type=range], [type=checkbox], [type=color])")) return true;
  // A drag or a click leaves the focus on a control, which is no wish to work it by keys.
  if (byPointer) return false;
  const inFigure = focused.getRootNode() !== focused.ownerDocument;
  if (key === " ") return inFigure || focused.matches("button");
  return key.length === 1 ? focused.matches("select") : inFigure || focused.matches("pre");
}

/** A clicker sends the Page keys or the arrows, and must work while a dialog is open. Notes that are being typed keep them. */
const reachesPastDialog = (key: string, focused: Element): boolean =>
  (key.startsWith("page") && !focused.matches("textarea:not([readonly])")) ||
  (/^arrow(left|right)$/.test(key) && !focused.closest("input, textarea, select, .overview, .stage, .controls"));

export function listenToKeys(owner: Document, commands: Command[]): void {
  let byPointer = false;
  const onPointer = (): void => {
    byPointer = true;
  };
  const onKey = (event: KeyboardEvent): void => {
    const key = keyOf(event);
    if (key === "tab") byPointer = false;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const focused = event.composedPath()[0] as HTMLElement;
    if (panelsIn(owner).some((panel) => panel.holdsUnkept?.() || !reachesPastDialog(key, focused))) return;
    const command = commands.find(({ keys }) => keys.includes(key === " " && event.shiftKey ? "pageup" : key));
    if (!command || (panelsIn(owner).length === 0 && isTaken(key, focused, byPointer))) return;
    event.preventDefault();
    event.stopPropagation();
    // Or the space bar would press it on its way up.
    if (byPointer) focused.blur();
    command.run(owner);
  };
  owner.addEventListener("pointerdown", onPointer, { capture: true });
  owner.addEventListener("keydown", onKey, { capture: true });
}
