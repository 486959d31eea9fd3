import { encodeAssets } from "./assets.js";
import { checkChoice, checkInteger } from "./checks.js";
import type { Core } from "./core.js";
import { encodeParams, figureNames } from "./params.js";
import { parseJson } from "./runtime.js";
import type { AnyParams, Assets, FigureName, Measures, Panes, Trace } from "./types.js";

/** The questions that a drawn frame answers. It is gone once the callback returns. */
export interface Frame {
  panes(): Panes;
  /** Without a copy, and so good only until the next question. */
  borrowPanes(): Panes;
  trace(pane: string, x: number, y: number): Trace;
  measure(): Measures;
  kernelInputs(): Record<string, unknown>;
  rehearse(kernel: number, times: number): void;
}

export interface FrameRequest {
  name: FigureName;
  params?: Partial<AnyParams>;
  assets?: Assets;
}

export function withFrame<Result>(
  core: Core,
  { name, params, assets }: FrameRequest,
  ask: (frame: Frame) => Result,
): Result {
  const figure = checkChoice("name", name, figureNames);
  const values = encodeParams(name, params);
  const { inputs, highByte } = encodeAssets(assets);
  return core.call([values, ...inputs], (module) => {
    const layout = parseJson<[string, number, number][]>(module.draw(figure, highByte));
    const panes = (copied: boolean): Panes =>
      Object.fromEntries(
        layout.map(([pane, width, height], index) => {
          const { buffer, byteOffset, length } = module.pane(index);
          const rgba = new Uint8ClampedArray(buffer, byteOffset, length);
          return [pane, { width, height, rgba: copied ? rgba.slice() : rgba }];
        }),
      );
    return ask({
      panes: () => panes(true),
      borrowPanes: () => panes(false),
      trace(pane, x, y) {
        const names = layout.map(([known]) => known);
        const index = checkChoice("pane", pane, names);
        const [, width, height] = layout[index];
        checkInteger("x", x, { min: 0, max: width - 1 });
        checkInteger("y", y, { min: 0, max: height - 1 });
        return parseJson(module.trace(index, x, y));
      },
      measure: () => parseJson(module.measure()),
      kernelInputs: () => parseJson(module.kernelInputs()),
      rehearse: (kernel, times) => void module.rehearse(kernel, times),
    });
  });
}
