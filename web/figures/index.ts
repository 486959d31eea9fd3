import type { AnyView } from "../element/view.js";
import type { FigureName } from "../engine/types.js";

const views: Record<FigureName, () => Promise<{ view: unknown }>> = {
  intro: () => import("./intro.js"),
  scene: () => import("./scene.js"),
  footprint: () => import("./footprint.js"),
  sampling: () => import("./sampling.js"),
  curve: () => import("./curve.js"),
  overlap: () => import("./overlap.js"),
  adder: () => import("./adder.js"),
  palette: () => import("./palette.js"),
  lookup: () => import("./lookup.js"),
  dissolve: () => import("./dissolve.js"),
  bits: () => import("./bits.js"),
  effects: () => import("./effects.js"),
  "stolen-bits": () => import("./stolen-bits.js"),
  explosion: () => import("./explosion.js"),
  race: () => import("./race.js"),
};

export const loadView = async (name: FigureName): Promise<AnyView> => (await views[name]()).view as AnyView;
