import { defaultParams, specOf } from "../engine/core.js";
import type { AnyParams, Assets, FigureName } from "../engine/types.js";
import { linkFormat } from "./keys.js";
import { quoted, readParam, valueToText } from "./param-text.js";

/** The pixel that the inspector explains. */
export interface Probe {
  pane: string;
  x: number;
  y: number;
}

export const THEMES = ["light", "dark", "projector"];
/** Attributes and URL keys that every figure takes besides its parameters and `paused`. */
export const OPTION_KEYS = ["v", "theme", "controls", "inspect"];

export const probeToText = ({ pane, x, y }: Probe): string => `${pane},${x},${y}`;

/** What one figure is set to: by its author through attributes, and since then by readers and scripts. */
export class FigureState {
  params: AnyParams;
  /** The reader's own art, which only the workbench sets. Links do not carry it and a reset keeps it. */
  assets?: Assets;
  probe?: Probe;
  theme?: string;
  /** The keys of the controls to show, where the author has chosen. */
  controls?: string[];
  /** What had to be changed in the values given, by key. */
  readonly notes = new Map<string, string>();
  readonly name: FigureName;
  readonly #authored: { params: AnyParams; probe?: Probe };

  constructor(name: FigureName) {
    this.name = name;
    this.params = defaultParams(name);
    this.#authored = { params: defaultParams(name) };
  }

  /** Takes an attribute's text, or null where it was removed. */
  author(key: string, text: string | null): void {
    this.notes.delete(key);
    if (OPTION_KEYS.includes(key)) {
      this.#readOption(key, text?.trim().toLowerCase());
      return;
    }
    this.assign({ [key]: text ?? specOf(this.name).params[key].default });
    this.#authored.params[key] = this.params[key];
  }

  assign(values: object): void {
    for (const [key, spec] of Object.entries(specOf(this.name).params)) {
      const given = (values as AnyParams)[key];
      if (given === undefined) continue;
      const { value, note } = readParam(key, spec, valueToText(given));
      this.params = { ...this.params, [key]: value };
      if (note) this.notes.set(key, note);
      else this.notes.delete(key);
    }
  }

  /** Takes the keys of a link. Reset still goes back to the attributes. */
  visit(keys: Record<string, string>): void {
    const { probe } = this.#authored;
    this.reset();
    this.assign(keys);
    for (const key of OPTION_KEYS) this.author(key, keys[key] ?? null);
    this.#authored.probe = probe;
  }

  reset(): void {
    this.params = { ...this.#authored.params };
    this.probe = this.#authored.probe;
  }

  #readOption(key: string, text?: string): void {
    const ignore = (why: string): void => void this.notes.set(key, `${key} ${quoted(text ?? "")} ${why}.`);
    if (key === "v") {
      if (text && text !== String(linkFormat.version))
        ignore("is a format that this release does not know, so some settings may be missed");
    } else if (key === "theme") {
      this.theme = THEMES.find((theme) => theme === text);
      if (text && !this.theme) ignore(`is not one of ${THEMES.join(", ")}, so it is ignored`);
    } else if (key === "controls") {
      const words = text?.match(/[^\s,]+/g) ?? [];
      const known = words.filter((word) => Object.hasOwn(specOf(this.name).params, word));
      this.controls = known.length > 0 || text === "none" ? known : undefined;
      if (text !== "none" && known.length < words.length) ignore("names an unknown parameter, which is ignored");
    } else {
      const [, pane, x, y] = text?.match(/^([a-z]+)[\s,]+(\d+)[\s,]+(\d+)$/) ?? [];
      this.probe = this.#authored.probe = pane ? { pane, x: Number(x), y: Number(y) } : undefined;
      if (text && !pane) ignore("is not pane,x,y, so it is ignored");
    }
  }
}
