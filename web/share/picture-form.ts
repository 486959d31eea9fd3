import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../element/controls.js";
import { playerOf } from "../element/element.js";
import type { Face } from "../element/face.js";
import { grouped } from "../element/format.js";
import { msg, str } from "../element/words.js";
import { type Drawer, type FrameRequest, loadDrawer } from "../engine/frame.js";
import type { Pane, Panes } from "../engine/types.js";
import { download } from "./download.js";
import { menu } from "./fields.js";
import { encodePng } from "./png.js";

const SCALES = [1, 2, 3, 4, 6, 8];
const LARGEST_GIF_SCALE = 3;

const pngAddress = (pane: Pane): string =>
  `data:image/png;base64,${btoa(Array.from(encodePng(pane), (byte) => String.fromCharCode(byte)).join(""))}`;

export const loadPictureForm = async ({ compiled }: Face, figure: Element, redraw: () => void): Promise<PictureForm> =>
  new PictureForm(await loadDrawer(compiled), compiled.spec.loop, figure, redraw);

/** Saves one pane of a frame as a PNG, or its whole loop as a GIF. */
class PictureForm {
  #pane = "";
  #scale = 3;
  #status = "";
  #recording?: { share: number; cancel: AbortController };
  readonly #drawer: Drawer;
  readonly #loop?: number;
  readonly #redraw: () => void;
  #request!: FrameRequest;
  #panes!: Panes;
  #offers: [pane: string, label: string][] = [];
  #preview = "";

  constructor(drawer: Drawer, loop: number | undefined, figure: Element, redraw: () => void) {
    this.#drawer = drawer;
    this.#loop = loop;
    this.#redraw = redraw;
    this.show(figure);
  }

  /** The chosen pane as a data: URL, at its own size. */
  get preview(): string {
    return this.#preview;
  }

  /** Takes the figure's present state, and offers the pictures that it shows. */
  show(figure: Element): void {
    const { name, params, assets } = playerOf(figure).state;
    this.#request = { name, params, assets };
    this.#panes = this.#drawer(this.#request, (frame) => frame.panes());
    const canvases = [...(figure.shadowRoot?.querySelectorAll<HTMLElement>("[data-pane]") ?? [])];
    const shown = Object.keys(this.#panes).filter((pane) => canvases.some(({ dataset }) => dataset.pane === pane));
    this.#offers = (shown.length > 0 ? shown : Object.keys(this.#panes)).map((pane, i) => {
      const holder = canvases.find(({ dataset }) => dataset.pane === pane)?.closest(".pane");
      return [pane, holder?.querySelector(".caption")?.textContent || msg(str`Picture ${i + 1}`)];
    });
    this.#choose((this.#offers.find(([pane]) => pane === this.#pane) ?? this.#offers[0])[0]);
  }

  cancel(): void {
    this.#recording?.cancel.abort();
  }

  render(): TemplateResult {
    const { width, height } = this.#panes[this.#pane];
    const choose = (pane: string, scale: number): void => {
      this.#choose(pane);
      this.#scale = scale;
      this.#redraw();
    };
    const savePng = (): void => this.#save("png", encodePng(this.#panes[this.#pane], this.#scale));
    const recording = this.#recording;
    return html`<img src=${this.#preview} alt=${msg("The picture that will be saved")}>
      <div class="row">${
        this.#offers.length > 1
          ? menu(msg("Picture"), this.#offers, this.#pane, (pane) => choose(pane, this.#scale))
          : nothing
      }${menu(
        msg("Scale"),
        SCALES.map((scale) => [`${scale}`, `${scale}× (${width * scale} × ${height * scale})`]),
        `${this.#scale}`,
        (scale) => choose(this.#pane, Number(scale)),
      )}</div>
      <div class="row">${button(msg("Download PNG"), savePng)}${
        this.#loop
          ? button(recording ? msg("Cancel") : msg("Download looping GIF"), () =>
              recording ? this.cancel() : this.#record(),
            )
          : nothing
      }${recording ? html`<progress aria-label=${msg("Making the GIF")} .value=${recording.share}></progress>` : nothing}</div><output>${this.#status}</output>`;
  }

  #choose(pane: string): void {
    this.#pane = pane;
    this.#preview = pngAddress(this.#panes[pane]);
  }

  #save(kind: string, bytes: Uint8Array<ArrayBuffer>, isReduced = false): void {
    const file = `glowtable-${this.#request.name}-${this.#pane}.${kind}`;
    download(file, bytes, `image/${kind}`);
    const size = grouped(Math.ceil(bytes.length / 1000));
    this.#status = isReduced
      ? msg(str`${file}, ${size} KB, at ${LARGEST_GIF_SCALE}×, the largest scale for a GIF.`)
      : msg(str`${file}, ${size} KB.`);
    this.#redraw();
  }

  async #record(): Promise<void> {
    const [request, pane, scale] = [this.#request, this.#pane, Math.min(this.#scale, LARGEST_GIF_SCALE)];
    const recording = { share: 0, cancel: new AbortController() };
    this.#recording = recording;
    this.#status = "";
    const paneAt = (tick: number): Pane =>
      this.#drawer({ ...request, params: { ...request.params, tick } }, (frame) => frame.panes()[pane]);
    const progress = (share: number): void => {
      recording.share = share;
      this.#redraw();
    };
    const animation = { loop: this.#loop ?? 1, start: Number(request.params?.tick ?? 0), scale, paneAt };
    try {
      const bytes = await (await import("./gif.js")).encodeGif(animation, progress, recording.cancel.signal);
      this.#status = msg("Cancelled.");
      if (bytes) this.#save("gif", bytes, scale < this.#scale);
    } catch (error) {
      this.#status = msg(str`The GIF could not be made: ${(error as Error).message}`);
    }
    this.#recording = undefined;
    this.#redraw();
  }
}
