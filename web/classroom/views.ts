// Every figure's small views, loaded before the lesson starts so that steps, stills and menus need not wait.
import type { Face } from "../element/face.js";
import type { Keys } from "../element/keys.js";
import { optionIn, readKeys, upToDate } from "../element/reading.js";
import { figureNames, specOf } from "../engine/core.js";
import type { AnyParams, FigureName } from "../engine/types.js";
import { loadViews } from "../faces.js";
import { figureIn } from "../share/link.js";

let views: Face[] = [];

export async function loadEveryView(): Promise<void> {
  views = (await Promise.all(figureNames.map((name) => loadViews(name)))).flat();
}

export const viewsOfFigure = (name?: FigureName): Face[] => views.filter(({ compiled }) => compiled.name === name);

/** Nothing, for keys that show the full instrument. */
export const viewIn = (keys: Keys): Face | undefined =>
  viewsOfFigure(figureIn(keys)).find(({ view }) => view === optionIn(keys, "view"));

/** What keys leave out is as their view starts. */
export const paramsIn = (keys: Keys): AnyParams =>
  readKeys(upToDate(keys), specOf(figureIn(keys) as FigureName), viewIn(keys)?.start).params;
