// The reader's choice of length, size and rate for a GIF, and how heavy it would be.
import { html, type TemplateResult } from "lit/html.js";
import { msg, str } from "../element/words.js";
import { menu } from "./fields.js";
import { type Cut, frameCount, framesOf, type Reel, SCALES, secondsOf } from "./film.js";

const SPEEDS = [0.5, 1, 2, 4];
/** A GIF counts in hundredths of a second, so only these are exact. */
const RATES = [10, 20, 25, 50];
const WIDEST = 1280;
const SAMPLES = 7;
/** Under 5 MB, with room for the estimate's error. */
const USUAL_MOST_BYTES = 4_300_000;

export const megabytes = (bytes: number): string =>
  bytes < 950_000 ? msg(str`${Math.ceil(bytes / 1000)} KB`) : msg(str`${(bytes / 1e6).toFixed(1)} MB`);

export class GifPlan {
  readonly reel: Reel;
  readonly #side: { width: number; height: number };
  readonly #redraw: () => void;
  readonly #stopped = new AbortController();
  readonly #frameBytes = new Map<number, Promise<number>>();
  /** What the reader chose, which stands over what we would. */
  #chosen?: Cut;
  #shown?: Cut & { bytes: number };
  #settled!: Promise<Cut>;

  constructor(reel: Reel, redraw: () => void) {
    this.reel = reel;
    this.#side = reel.paneAt(reel.start);
    this.#redraw = redraw;
    this.#estimate();
  }

  get cut(): Promise<Cut> {
    return this.#settled;
  }

  stop(): void {
    this.#stopped.abort();
  }

  render(): TemplateResult {
    const { speed, scale, rate } = this.#chosen ?? this.#shown ?? { speed: 1, scale: 1, rate: 20 };
    const { width, height } = this.#side;
    const choice = (label: string, key: keyof Cut, values: number[], now: number, name: (value: number) => string) =>
      menu(
        label,
        values.map((value) => [`${value}`, name(value)]),
        `${now}`,
        (value) => this.#choose({ speed, scale, rate, [key]: Number(value) }),
      );
    const length = (times: number): string => {
      const seconds = Number(secondsOf(this.reel, times).toFixed(1));
      return times === 1 ? msg(str`${seconds} s`) : msg(str`${seconds} s, speed ×${times}`);
    };
    return html`<div class="row">${choice(msg("Length"), "speed", SPEEDS, speed, length)}${choice(
      msg("Size"),
      "scale",
      this.#scales(),
      scale,
      (times) => `${width * times} × ${height * times}`,
    )}${choice(msg("Frames a second"), "rate", RATES, rate, String)}</div>
      <p class="hint estimate" role="status">${this.#shown ? msg(str`One whole loop, about ${megabytes(this.#shown.bytes)}.`) : msg("Estimating its size…")}</p>`;
  }

  #scales(widest = WIDEST): number[] {
    return SCALES.filter((scale) => scale === 1 || scale * this.#side.width <= widest);
  }

  #choose(cut: Cut): void {
    this.#chosen = cut;
    this.#estimate();
    this.#redraw();
  }

  #estimate(): void {
    this.#shown = undefined;
    const settled = this.#best();
    this.#settled = settled;
    settled.then(
      (best) => {
        if (this.#settled === settled) this.#shown = best;
        this.#redraw();
      },
      // Recording gives the reason.
      () => {},
    );
  }

  /** Size is given up first, then smoothness, and the true speed last. */
  async #best(): Promise<Cut & { bytes: number }> {
    const wishes = [
      ...this.#scales(WIDEST / 2)
        .reverse()
        .map((scale) => ({ scale, speed: 1, rate: 20 })),
      ...[1, 2, 4].map((speed) => ({ scale: 1, speed, rate: 10 })),
    ];
    let best = { ...wishes[0], bytes: 0 };
    for (const cut of this.#chosen ? [this.#chosen] : wishes) {
      best = { ...cut, bytes: frameCount(this.reel, cut) * (await this.#bytesAt(cut.scale)) };
      if (best.bytes < USUAL_MOST_BYTES) break;
    }
    return best;
  }

  #bytesAt(scale: number): Promise<number> {
    const sample = async (): Promise<number> => {
      const { encodeGif } = await import("./gif.js");
      return (await encodeGif(framesOf(this.reel, SAMPLES, this.#stopped.signal), scale, RATES[0])).length / SAMPLES;
    };
    const bytes = this.#frameBytes.get(scale) ?? sample();
    this.#frameBytes.set(scale, bytes);
    return bytes;
  }
}
