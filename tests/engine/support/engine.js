import { loadEngine } from "../../../dist/engine.js";

export const engine = await loadEngine();
export const figureNames = Object.keys(engine.figures);

export const specsOf = (name) => Object.entries(engine.figures[name].params);
export const defaultsOf = (name) => Object.fromEntries(specsOf(name).map(([key, spec]) => [key, spec.default]));
