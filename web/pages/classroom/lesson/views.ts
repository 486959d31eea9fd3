// Every figure's views, loaded before the lesson starts so that steps, stills and menus need not wait.
import type { FigureDefinition, View } from "../../../element/definition.js";
import { viewNamed } from "../../../element/definition.js";
import { completeKeys, figureIn } from "../../../element/link.js";
import { optionIn, readSettings, upToDate } from "../../../element/settings.js";
import { figureNames, specOf } from "../../../engine/specs.js";
import type { AnyParams, FigureName } from "../../../engine/types.js";
import { loadDefinition } from "../../../figures/index.js";
import type { Keys } from "../../../platform/address.js";
import type { Translate } from "../../../platform/i18n/locale.js";
import { t } from "../../../platform/i18n/page.js";

let definitions: FigureDefinition[] = [];
let views: View[] = [];

const viewsIn = (t: Translate): View[] => definitions.flatMap((definition) => definition(t));

export async function loadEveryView(): Promise<void> {
  definitions = await Promise.all(figureNames.map(loadDefinition));
  views = viewsIn(t);
}

export const newStepHeadline = (t: Translate): string => t("A new step");

/** Those that the editor gives to new steps, in the same order in every language. */
export const defaultHeadlines = (t: Translate): string[] => [
  newStepHeadline(t),
  ...viewsIn(t).map(({ title }) => title),
];

/** Its small views, and then its instrument. */
export const viewsOfFigure = (name?: FigureName): View[] => views.filter(({ compiled }) => compiled.name === name);

export const viewOrInstrumentIn = (keys: Keys): View =>
  viewNamed(viewsOfFigure(figureIn(keys)), optionIn(keys, "view"));

/** Nothing, for keys that show the full instrument. */
export const viewIn = (keys: Keys): View | undefined =>
  viewsOfFigure(figureIn(keys)).find(({ name }) => name && name === optionIn(keys, "view"));

/** What keys leave out is as their view starts. */
export const paramsIn = (keys: Keys): AnyParams =>
  readSettings(t, upToDate(keys), specOf(figureIn(keys) as FigureName), viewIn(keys)?.start).params;

/** With every value filled in. */
export const completed = (keys: Keys): Keys => completeKeys(keys, viewOrInstrumentIn(keys));
