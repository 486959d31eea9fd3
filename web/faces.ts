// Where each figure's code is. A file is found by its name, and loaded when it is first wanted.
import type { Face, FaceLoader } from "./element/face.js";
import { speaking, speech } from "./element/words.js";
import type { FigureName } from "./engine/types.js";

const instruments = import.meta.glob<{ instrument(): Face }>("./figures/*.ts");
const views = import.meta.glob<{ views(): Face[] }>("./views/*.ts");

export async function loadViews(name: FigureName, language = speech.page): Promise<Face[]> {
  const module = await views[`./views/${name}.ts`]?.();
  return module ? speaking(language, module.views) : [];
}

export const loadFace: FaceLoader = async (name, view, language = speech.page) =>
  (view && (await loadViews(name, language)).find((face) => face.view === view)) ||
  speaking(language, (await instruments[`./figures/${name}.ts`]()).instrument);
