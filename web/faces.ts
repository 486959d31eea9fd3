// Where each figure's code is. A file is found by its name, and loaded when it is first wanted.
import type { Face, FaceLoader } from "./element/face.js";
import type { FigureName } from "./engine/types.js";

const instruments = import.meta.glob<{ instrument(): Face }>("./figures/*.ts");
const views = import.meta.glob<{ views(): Face[] }>("./views/*.ts");

export const loadViews = async (name: FigureName): Promise<Face[]> =>
  (await views[`./views/${name}.ts`]?.())?.views() ?? [];

export const loadFace: FaceLoader = async (name, view) =>
  (view && (await loadViews(name)).find((face) => face.view === view)) ||
  (await instruments[`./figures/${name}.ts`]()).instrument();
