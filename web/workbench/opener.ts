// Puts files on the bench, and says what became of each.
import { html, type TemplateResult } from "lit/html.js";
import { button } from "../element/controls.js";
import type { Bench } from "./bench.js";
import type { Imported } from "./importers.js";
import { answer, type Message, problemWith, say } from "./messages.js";
import { type OpenedFile, SLOTS, type Slot, slotNames } from "./slots.js";

const importers = () => import("./importers.js");

const report = ({ slot, opened }: Imported): string =>
  `${opened.name} is now the ${SLOTS[slot].title.toLowerCase()}: ${opened.detail}.`;

export class Opener {
  readonly #bench: Bench;
  /** One thing at a time, so that a slow file cannot land on top of a later one. */
  #queue: Promise<unknown>;

  constructor(bench: Bench, restored: Promise<void>) {
    this.#bench = bench;
    this.#queue = restored;
  }

  /** Several files at once find their own slots. */
  open(files: File[], slot?: Slot): void {
    if (files.length === 0) return;
    this.#inTurn(async () => {
      const messages: Message[] = [];
      for (const file of files) {
        say(...messages, { text: `Opening ${file.name}…` });
        messages.push(
          await this.#openOne(file, files.length === 1 ? slot : undefined).catch((error) =>
            problemWith(file.name, error),
          ),
        );
      }
      say(...messages);
    });
  }

  openText(text: string): void {
    this.open([new File([text], "Pasted text")], "palette");
  }

  setSixBit(sixBit: boolean): void {
    this.#inTurn(async () => {
      const { raw, name = "" } = this.#bench.files.palette ?? {};
      try {
        if (raw)
          this.#bench.place("palette", (await (await importers()).importPalette(raw.bytes, name, sixBit)).opened);
      } catch (error) {
        say(problemWith(name, error));
      }
    });
  }

  #inTurn(job: () => Promise<void>): void {
    this.#queue = this.#queue.then(job, job);
  }

  async #openOne(file: File, slot?: Slot): Promise<Message> {
    const imported = await (await importers()).importFile(file, slot);
    const displaced = this.#bench.files[imported.slot];
    this.#bench.place(imported.slot, imported.opened);
    return { text: report(imported), offer: imported.guessed ? this.#otherUses(file, imported, displaced) : undefined };
  }

  /** Moving a picture gives its slot back to the file that it displaced. */
  #otherUses(file: File, guess: Imported, displaced?: OpenedFile): TemplateResult {
    const bench = this.#bench;
    const move = (slot: Slot): void =>
      this.#inTurn(async () => {
        try {
          const message = await this.#openOne(file, slot);
          if (bench.files[guess.slot] === guess.opened) bench.place(guess.slot, displaced);
          answer(offer, message);
        } catch (error) {
          answer(offer, problemWith(file.name, error), { text: report(guess), offer });
        }
      });
    const others = slotNames.filter((slot) => slot !== "table" && slot !== guess.slot);
    const offer: TemplateResult = html`<div class="row" role="group" aria-label="Use ${file.name} instead as"><span aria-hidden="true">Use it instead as</span>${others.map(
      (slot) => button(SLOTS[slot].title, () => move(slot)),
    )}</div>`;
    return offer;
  }
}
