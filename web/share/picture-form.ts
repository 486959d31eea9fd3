import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../element/controls.js";
import { capitalised, grouped } from "../element/format.js";
import type { Core } from "../engine/core.js";
import { specOf, withFrame } from "../engine/core.js";
import type { FrameRequest } from "../engine/frame.js";
import type { Pane, Panes } from "../engine/types.js";
import { download } from "./download.js";
import { encodePng } from "./png.js";

const SCALES = [1, 2, 3, 4, 6, 8];
const LARGEST_GIF_SCALE = 3;

export function menu(
  label: string,
  options: [value: string, text: string][],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span><select aria-label=${label} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>${options.map(
    ([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`,
  )}</select></label>`;
}

const pngAddress = (pane: Pane): string =>
  `data:image/png;base64,${btoa(Array.from(encodePng(pane), (byte) => String.fromCharCode(byte)).join(""))}`;

/** Saves one pane of a frame as a PNG, or its whole loop as a GIF. */
export class PictureForm {
  #pane = "";
  #scale = 3;
  #status = "";
  #recording?: { share: number; cancel: AbortController };
  readonly #core: Core;
  readonly #redraw: () => void;
  #request!: FrameRequest;
  #panes!: Panes;
  #preview = "";

  constructor(core: Core, request: FrameRequest, redraw: () => void) {
    this.#core = core;
    this.#redraw = redraw;
    this.show(request);
  }

  /** The chosen pane as a data: URL, at its own size. */
  get preview(): string {
    return this.#preview;
  }

  show(request: FrameRequest, pane = this.#pane): void {
    this.#request = { name: request.name, params: request.params, assets: request.assets };
    this.#panes = withFrame(this.#core, request, (frame) => frame.panes());
    this.#pane = Object.hasOwn(this.#panes, pane) ? pane : Object.keys(this.#panes)[0];
    this.#preview = pngAddress(this.#panes[this.#pane]);
  }

  cancel(): void {
    this.#recording?.cancel.abort();
  }

  render(): TemplateResult {
    const { width, height } = this.#panes[this.#pane];
    const names = Object.keys(this.#panes);
    const choose = (pane: string, scale: number): void => {
      this.show(this.#request, pane);
      this.#scale = scale;
      this.#redraw();
    };
    const savePng = (): void => this.#save("png", encodePng(this.#panes[this.#pane], this.#scale));
    const recording = this.#recording;
    return html`<img src=${this.#preview} alt="The picture that will be saved">
      <div class="row">${
        names.length > 1
          ? menu(
              "Picture",
              names.map((name) => [name, capitalised(name)]),
              this.#pane,
              (pane) => choose(pane, this.#scale),
            )
          : nothing
      }${menu(
        "Scale",
        SCALES.map((scale) => [`${scale}`, `${scale}× (${width * scale} × ${height * scale})`]),
        `${this.#scale}`,
        (scale) => choose(this.#pane, Number(scale)),
      )}</div>
      <div class="row">${button("Download PNG", savePng)}${
        specOf(this.#request.name).loop
          ? button(recording ? "Cancel" : "Download looping GIF", () => (recording ? this.cancel() : this.#record()))
          : nothing
      }${recording ? html`<progress aria-label="Making the GIF" .value=${recording.share}></progress>` : nothing}</div><output>${this.#status}</output>`;
  }

  #save(kind: string, bytes: Uint8Array<ArrayBuffer>, remark = ""): void {
    const file = `glowtable-${this.#request.name}-${this.#pane}.${kind}`;
    download(file, bytes, `image/${kind}`);
    this.#status = `${file}, ${grouped(Math.ceil(bytes.length / 1000))} KB${remark}.`;
    this.#redraw();
  }

  async #record(): Promise<void> {
    const [request, pane, scale] = [this.#request, this.#pane, Math.min(this.#scale, LARGEST_GIF_SCALE)];
    const recording = { share: 0, cancel: new AbortController() };
    this.#recording = recording;
    this.#status = "";
    const paneAt = (tick: number): Pane =>
      withFrame(this.#core, { ...request, params: { ...request.params, tick } }, (frame) => frame.panes()[pane]);
    const progress = (share: number): void => {
      recording.share = share;
      this.#redraw();
    };
    const animation = { loop: specOf(request.name).loop ?? 1, start: Number(request.params?.tick ?? 0), scale, paneAt };
    try {
      const bytes = await (await import("./gif.js")).encodeGif(animation, progress, recording.cancel.signal);
      this.#status = "Cancelled.";
      if (bytes) this.#save("gif", bytes, scale < this.#scale ? `, at ${scale}×, the largest scale for a GIF` : "");
    } catch (error) {
      this.#status = `The GIF could not be made: ${(error as Error).message}`;
    }
    this.#recording = undefined;
    this.#redraw();
  }
}
