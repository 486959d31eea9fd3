// Every figure at once, for engine.js and the pages that draw any of them. An element loads only its own.
import { compiled } from "../generated/figures.js";
import { checkChoice } from "./checks.js";
import { type Drawer, type Frame, type FrameRequest, loadDrawer } from "./frame.js";
import type { AnyParams, FigureName, FigureSpec } from "./types.js";

export type Core = Record<FigureName, Drawer>;

export const figureNames = Object.keys(compiled) as FigureName[];

export const specOf = (name: FigureName): FigureSpec => compiled[name].spec;

export const defaultParams = (name: FigureName): AnyParams =>
  Object.fromEntries(Object.entries(specOf(name).params).map(([key, spec]) => [key, spec.default]));

export async function loadCore(): Promise<Core> {
  const drawers = figureNames.map(async (name) => [name, await loadDrawer(compiled[name])]);
  return Object.fromEntries(await Promise.all(drawers));
}

export function withFrame<Result>(core: Core, request: FrameRequest, ask: (frame: Frame) => Result): Result {
  checkChoice("name", request.name, figureNames);
  return core[request.name](request, ask);
}
