import type { specs } from "./generated/specs.js";
export type Rgb = [r: number, g: number, b: number];
export type Tuples = readonly (readonly number[])[];

export interface Range {
  readonly min: number;
  readonly max: number;
}

export type ParamSpec = {
  /** The version of the link format that brought it, if not the first. */
  readonly since?: number;
} & (
  | ({ readonly kind: "integer"; readonly default: number } & Range)
  | { readonly kind: "choice"; readonly default: string; readonly choices: readonly string[] }
  | { readonly kind: "bytes"; readonly default: string; readonly length: number }
  | {
      readonly kind: "list";
      readonly default: Tuples;
      readonly minItems: number;
      readonly maxItems: number;
      readonly fields: readonly ({ readonly name: string } & Range)[];
    }
  | { readonly kind: "text"; readonly default: string; readonly maxLength: number }
);

export interface FigureSpec {
  readonly params: Readonly<Record<string, ParamSpec>>;
  /** The length of an animation's loop, in ticks of 1/60 s. */
  readonly loop?: number;
}

export type Figures = typeof specs;
export type FigureName = keyof Figures;

export type ParamValue = number | string | Tuples;
export type AnyParams = Record<string, ParamValue>;

type ValueOf<Spec> = Spec extends { kind: "integer" }
  ? number
  : Spec extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Spec extends { kind: "bytes" | "text" }
      ? string
      : Tuples;

export type Params<Name extends FigureName> = {
  -readonly [Key in keyof Figures[Name]["params"]]: ValueOf<Figures[Name]["params"][Key]>;
};

export interface Pane {
  width: number;
  height: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

/** The main pane comes first. */
export type Panes = Record<string, Pane>;
export type Measures = Record<string, unknown>;

export interface Trace {
  rgb: Rgb;
  [step: string]: unknown;
}

export interface AccumulateInput {
  width: number;
  height: number;
  /** 32 x 32 texels of any value. */
  texture: Uint8Array;
  /** Left, top and size of each stamp. */
  stamps: Int32Array;
}

export interface PresentInput {
  foreground: Uint8Array;
  secondary: Uint8Array;
  /** 65,536 palette indices, addressed by `(foreground << 8) | secondary`. */
  lookup: Uint8Array;
  /** 256 entries of 8-bit r, g, b. */
  palette: Uint8Array;
}

export interface BlendInput {
  format: "565" | "555";
  screen: Uint16Array;
  /** An entry of `effects` for each pixel. Entry 0 is blended like any other. */
  sprite: Uint8Array;
  /** 256 entries of r, g, b, mix. A mix of 255 is transparent. */
  effects: Uint8Array;
}

/** Which operand of a blend is the high byte of its table's address. The source is drawn over the destination. */
export type HighByte = "destination" | "source";

/** Your own art. A figure uses what applies to it and ignores the rest. */
export interface Assets {
  /** `scene` and `lookup`: r, g, b for 2 to 256 colours. The glow's table is rebuilt for them. */
  palette?: Uint8Array;
  /** `scene` and `lookup`: 32 x 32 texels, scaled so that 255 is the footprint's peak. */
  footprint?: Uint8Array;
  /** `scene` and `lookup`: 320 x 200 RGBA, laid over our background by its alpha. */
  background?: Uint8ClampedArray;
  /** What the secondary buffer takes from `background`: its brightness, by default, or an index of its colours. */
  backgroundAs?: "brightness" | "colours";
  /** The hicolor figures: 320 x 200 RGBA, laid over the landscape by its alpha. */
  ground?: Uint8ClampedArray;
  /**
   * `lookup`: a blend table of 65,536 palette indices, shown in place of the glow's. Its source is the glow's
   * finished picture and its destination is the ground, both as indices of the palette.
   */
  table?: Uint8Array;
  /** `lookup` with a `table`: 320 x 200 palette indices, in place of the glow as the source. */
  source?: Uint8Array;
  /** The order of `table`'s operands. The default is "destination", as in a TRANMAP. */
  highByte?: HighByte;
}

export interface PaletteReading {
  /** r, g, b for each of 2 to 256 colours. */
  rgb: Uint8Array<ArrayBuffer>;
  /** Such as "gpl", "hex", "wad" or "png". docs/workbench.md lists them all. */
  format: string;
  /** Sentences on whatever was assumed or left out. */
  notes: string[];
}

export interface Engine {
  readonly figures: Figures;
  render<Name extends FigureName>(name: Name, params?: Partial<Params<Name>>, assets?: Assets): Panes;
  trace<Name extends FigureName>(
    name: Name,
    params: Partial<Params<Name>> | undefined,
    pane: string,
    x: number,
    y: number,
    assets?: Assets,
  ): Trace;
  measure<Name extends FigureName>(name: Name, params?: Partial<Params<Name>>, assets?: Assets): Measures;
  accumulate(input: AccumulateInput): Uint8Array<ArrayBuffer>;
  present(input: PresentInput): { indices: Uint8Array<ArrayBuffer>; rgba: Uint8ClampedArray<ArrayBuffer> };
  blendHicolor(input: BlendInput): Uint16Array<ArrayBuffer>;
  /**
   * A rule's value for every combination of its inputs. Each name runs from 0 to its count less one, and the last runs
   * fastest. A bad rule rejects with an Error that has `line` and `column`. Loads the evaluator on first use.
   */
  tabulate(rule: string, counts: Record<string, number>): Promise<Int32Array<ArrayBuffer>>;
  /** Rejects with an Error that names the file, the cause and, in text, the line. Loads the readers on first use. */
  readPalette(bytes: Uint8Array | ArrayBuffer, fileName: string): Promise<PaletteReading>;
}
