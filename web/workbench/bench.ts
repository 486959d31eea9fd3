// The work on the bench: the opened files, the choice of table, and the figures that show them.

import { playerOf } from "../element/element.js";
import type { Keys } from "../element/keys.js";
import type { Blend } from "../engine/formats/types.js";
import type { Assets, HighByte } from "../engine/types.js";
import { applyKeys, keysOf } from "../share/link.js";
import { assetsOf, type Files, type OpenedFile, type Slot } from "./slots.js";
import type { Storage } from "./storage.js";

export type TableKind = Blend | "opened";

export interface TableChoice {
  kind: TableKind;
  /** The source's share of a translucent blend, in percent. */
  weight: number;
  highBytes: Record<TableKind, HighByte>;
}

export interface Settings {
  figures: Record<string, Keys>;
  table: TableChoice;
}

/** Boom's TRANMAP, and for the glow the order that the figures use. */
const DEFAULT_TABLE: TableChoice = {
  kind: "translucent",
  weight: 66,
  highBytes: {
    opened: "destination",
    glow: "source",
    translucent: "destination",
    additive: "destination",
    screen: "destination",
    multiply: "destination",
  },
};

const find = <Name extends keyof HTMLElementTagNameMap>(tag: Name) =>
  document.querySelector(tag) as HTMLElementTagNameMap[Name];

/** Fires `change` whenever anything on it does. */
export class Bench extends EventTarget {
  readonly figures = { scene: find("glow-scene"), explosion: find("glow-explosion"), lookup: find("glow-lookup") };
  files: Files = {};
  table = DEFAULT_TABLE;
  readonly #storage: Storage;

  constructor(storage: Storage) {
    super();
    this.#storage = storage;
    // The whole screen is the table blend, as in the C header.
    this.figures.explosion.setAttribute("wipe", "320");
    this.figures.lookup.setAttribute("controls", "used cell");
  }

  /** The reader's art, without a table. */
  get art(): Assets {
    return { ...assetsOf(this.files), table: undefined };
  }

  async restore(): Promise<void> {
    const { files = {}, settings } = await this.#storage.load();
    this.files = files;
    this.table = { ...DEFAULT_TABLE, ...settings?.table };
    for (const [name, figure] of Object.entries(this.figures)) {
      const keys = settings?.figures?.[name];
      // Without `v`, a parameter that a later release adds is not taken for a sign of a cut-off link.
      if (keys) applyKeys(figure, { ...keys, v: "", controls: figure.getAttribute("controls") ?? "" }, "attributes");
      figure.addEventListener("change", () => this.#settingsChanged());
    }
    this.#filesChanged();
  }

  /** Without a file, empties the slot. */
  place(slot: Slot, file?: OpenedFile): void {
    this.files = { ...this.files, [slot]: file };
    if (slot === "table" && file) this.table = { ...this.table, kind: "opened" };
    void this.#storage.save("files", this.files);
    this.#filesChanged();
    this.#settingsChanged();
  }

  chooseTable(choice: Partial<TableChoice>): void {
    this.table = { ...this.table, ...choice };
    this.#settingsChanged();
  }

  /** Stops the clocks, so that what is saved is what stays on screen. */
  pause(): void {
    for (const figure of Object.values(this.figures)) playerOf(figure).setPlaying(false);
  }

  #filesChanged(): void {
    if (this.table.kind === "opened" && !this.files.table) this.table = { ...this.table, kind: DEFAULT_TABLE.kind };
    for (const figure of [this.figures.scene, this.figures.explosion]) showAssets(figure, this.art);
  }

  #settingsChanged(): void {
    const figures = Object.fromEntries(Object.entries(this.figures).map(([name, figure]) => [name, keysOf(figure)]));
    void this.#storage.save("settings", { figures, table: this.table });
    this.dispatchEvent(new Event("change"));
  }
}

export function showAssets(figure: Element, assets: Assets): void {
  const player = playerOf(figure);
  player.state.assets = assets;
  player.invalidate();
}
