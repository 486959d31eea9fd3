import { type Choices, encodeAssets } from "./assets.js";
import { checkChoice, checkInteger } from "./checks.js";
import { encodeParams } from "./params.js";
import { type Borrowed, parseJson, type Runtime } from "./runtime.js";
import type { AnyParams, Assets, FigureName, FigureSpec, Measures, Panes, Rgb, Trace } from "./types.js";

/** What cpp/bindings/figures.cpp exports. */
export interface FigureExports {
  draw(...choices: Choices): Borrowed;
  pane(index: number): Borrowed;
  trace(pane: number, x: number, y: number): Borrowed;
  measure(): Borrowed;
  kernelInputs(): Borrowed;
  rehearse(kernel: number, times: number): number;
}

/** The trace of a pixel in any pane, from a figure's `Traces` in web/engine/answers. */
export type Traced<Traces> = { [Pane in keyof Traces]: { pane: Pane; rgb: Rgb } & Traces[Pane] }[keyof Traces];

/** A figure as the build found it in its module. */
export interface Compiled<Name extends FigureName = FigureName, Measured = unknown, Traced = unknown> {
  name: Name;
  spec: FigureSpec;
  /** Never set. It carries the shapes of the figure's answers to the type checker. */
  answers?: { measured: Measured; traced: Traced };
}

/** A compiled module that holds one or more figures. */
export interface FigureModule {
  load(): Promise<Runtime<FigureExports>>;
}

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

/** Draws one frame, and lets `ask` question it. */
export type Renderer = <Result>(request: Omit<FrameRequest, "name">, ask: (frame: Frame) => Result) => Result;

export async function loadRenderer({ name, spec }: Compiled, module: FigureModule): Promise<Renderer> {
  const runtime = await module.load();
  const named = new TextEncoder().encode(`${name}\0`);
  return ({ params, assets }, ask) => {
    const values = encodeParams(name, spec, params);
    const { inputs, choices } = encodeAssets(assets);
    return runtime.call([values, ...inputs, named], (module) => ask(draw(module, choices)));
  };
}

function draw(module: FigureExports, choices: Choices): Frame {
  const layout = parseJson<[string, number, number][]>(module.draw(...choices));
  const panes = (copied: boolean): Panes =>
    Object.fromEntries(
      layout.map(([pane, width, height], index) => {
        const { buffer, byteOffset, length } = module.pane(index);
        const rgba = new Uint8ClampedArray(buffer, byteOffset, length);
        return [pane, { width, height, rgba: copied ? rgba.slice() : rgba }];
      }),
    );
  return {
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
  };
}
