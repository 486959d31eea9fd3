import type { AnyParams, Assets, FigureName, FigureSpec } from "../engine/types.js";
import { defaults } from "../generated/defaults.js";
import { type Keys, SHOWING_KEYS } from "./keys.js";
import { guessParam, valueToText } from "./param-text.js";
import { optionIn, type Probe, probeToText, type Reading, readKeys, upToDate } from "./reading.js";
import { type Language, speaking } from "./words.js";

interface Link {
  keys: Keys;
  /** Whether a reset comes back to the link, in place of the attributes. */
  isAuthored: boolean;
  /** What is amiss with it as a whole. */
  notes(keys: Keys, spec: FigureSpec): [key: string, note: string][];
}

/**
 * What one figure is set to, kept as it was written: by its author in attributes, and over those by links,
 * scripts and the reader. All else is read from these two layers.
 */
export class FigureState {
  readonly name: FigureName;
  /** The reader's own art, which only the workbench sets. Links do not carry it and a reset keeps it. */
  assets?: Assets;
  /** A note from the page, shown with the figure's own. */
  remark?: string;
  /** Of the figure's words, its notes among them. */
  language?: Language;
  readonly kept: Record<string, unknown> = {};
  #spec?: FigureSpec;
  #start?: Partial<AnyParams>;
  #authored: Keys = {};
  #changed: Keys = {};
  #link?: Link;
  #reading?: Reading;

  constructor(name: FigureName, spec?: FigureSpec) {
    this.name = name;
    this.#spec = spec;
  }

  get params(): AnyParams {
    return this.#read().params;
  }

  get notes(): Map<string, string> {
    return this.#read().notes;
  }

  get theme(): string | undefined {
    return this.#read().theme;
  }

  get controls(): string[] | undefined {
    return this.#read().controls;
  }

  get caption(): string | undefined {
    return this.#read().caption;
  }

  get labels(): string {
    return this.#read().labels;
  }

  /** The name of the small view that is asked for, or "" for the instrument. */
  get view(): string {
    return optionIn(this.#keys(), "view");
  }

  get lang(): string {
    return optionIn(this.#keys(), "lang");
  }

  get probe(): Probe | undefined {
    return this.#read().probe;
  }

  set probe(probe: Probe | undefined) {
    this.#change({ inspect: probe ? probeToText(probe) : "" });
  }

  /** Takes the parameter table, which arrives with the figure's code, and a view's starting values. */
  learn(spec: FigureSpec, start?: Partial<AnyParams>): void {
    this.#spec = spec;
    this.#start = start;
    this.#change({});
  }

  /** Takes an attribute's text, or null where it was removed. */
  author(key: string, text: string | null): void {
    delete this.#changed[key];
    if (text === null) delete this.#authored[key];
    else this.#authored[key] = text;
    this.#change({});
  }

  assign(values: object): void {
    const given = Object.keys(defaults[this.name]).map((key) => [key, (values as AnyParams)[key]]);
    this.#change(
      Object.fromEntries(given.flatMap(([key, value]) => (value === undefined ? [] : [[key, valueToText(value)]]))),
    );
  }

  visit(link: Link): void {
    const { keys, isAuthored } = link;
    if (isAuthored) this.#authored = { ...keys };
    this.#changed = isAuthored ? {} : { ...upToDate(keys) };
    this.#link = link;
    this.#change({});
  }

  /** How the figure is shown stays as a link had it. */
  reset(): void {
    const kept = Object.entries(this.#changed).filter(([key]) => SHOWING_KEYS.includes(key));
    this.#changed = Object.fromEntries(kept);
    if (!this.#link?.isAuthored) this.#link = undefined;
    this.#change({});
  }

  #change(keys: Keys): void {
    Object.assign(this.#changed, keys);
    this.#reading = undefined;
  }

  #keys(): Keys {
    return { ...upToDate(this.#authored), ...this.#changed };
  }

  #read(): Reading {
    return this.#reading ?? speaking(this.language, () => this.#readAfresh());
  }

  #readAfresh(): Reading {
    const keys = this.#keys();
    this.#reading = readKeys(keys, this.#spec ?? { params: {} }, this.#start);
    if (!this.#spec) {
      for (const [key, value] of Object.entries(defaults[this.name])) this.params[key] = guessParam(value, keys[key]);
    } else if (this.#link) {
      for (const note of this.#link.notes({ ...this.#changed, ...this.#link.keys }, this.#spec))
        this.notes.set(...note);
    }
    return this.#reading;
  }
}
