import { html, nothing, type TemplateResult } from "lit/html.js";
import { action, button } from "../element/controls.js";
import { playerOf } from "../element/element.js";
import type { Face } from "../element/face.js";
import { msg, str } from "../element/words.js";
import { type Drawer, type FrameRequest, loadDrawer } from "../engine/frame.js";
import type { GlowInputs } from "../engine/kernel-inputs.js";
import type { Pane, Panes } from "../engine/types.js";
import { download } from "./download.js";
import { menu } from "./fields.js";
import { frameCount, framesOf, SCALES } from "./film.js";
import { GifPlan, megabytes } from "./gif-plan.js";
import { lookupTable, vgaPalette } from "./glow-files.js";
import { encodePng } from "./png.js";
import { type VideoFormat, videoFormatFor } from "./video-formats.js";

/** The figures that report a GlowInputs. */
const GLOWS = ["intro", "scene", "sketch"];

type Bytes = Uint8Array<ArrayBuffer> | ArrayBuffer;
type Making = (signal: AbortSignal, progress: (share: number) => void) => Bytes | Promise<Bytes>;

const pngAddress = (pane: Pane): string =>
  `data:image/png;base64,${btoa(Array.from(encodePng(pane), (byte) => String.fromCharCode(byte)).join(""))}`;

export const loadPictureForm = async ({ compiled }: Face, figure: Element, redraw: () => void): Promise<PictureForm> =>
  new PictureForm(await loadDrawer(compiled), compiled.spec.loop, figure, redraw);

/** Saves one pane of a frame as a PNG, or its whole loop as a GIF or a video; and a glow's tables and code. */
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
  #gif?: GifPlan;
  /** What the GIF was planned for. Planning again would undo the reader's choices. */
  #planned = "";
  #video?: VideoFormat;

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
    this.#choosePane((this.#offers.find(([pane]) => pane === this.#pane) ?? this.#offers[0])[0]);
  }

  cancel(): void {
    this.#recording?.cancel.abort();
    this.#gif?.stop();
  }

  render(): TemplateResult {
    const [picture, scale, recording] = [this.#panes[this.#pane], this.#scale, this.#recording];
    const [gif, video] = [this.#gif, this.#video];
    const saveGif: Making = async (signal, progress) => {
      const [{ encodeGif }, cut] = await Promise.all([import("./gif.js"), (gif as GifPlan).cut]);
      const { reel } = gif as GifPlan;
      return encodeGif(framesOf(reel, frameCount(reel, cut), signal, progress), cut.scale, cut.rate);
    };
    const saveVideo: Making = async (signal, progress) => {
      const { reel } = gif as GifPlan;
      return (await import("./video.js")).encodeVideo(
        framesOf(reel, reel.loop, signal, progress),
        video as VideoFormat,
      );
    };
    return html`<img src=${this.#preview} alt=${msg("The picture that will be saved")}>
      <div class="row">${
        this.#offers.length > 1
          ? menu(msg("Picture"), this.#offers, this.#pane, (pane) => {
              this.#choosePane(pane);
              this.#redraw();
            })
          : nothing
      }${menu(
        msg("Scale"),
        SCALES.map((times) => [`${times}`, `${times}× (${picture.width * times} × ${picture.height * times})`]),
        `${scale}`,
        (times) => void this.#chooseScale(Number(times)),
      )}</div>
      <div class="row">${this.#offer(msg("Download PNG"), `${this.#pane}.png`, () => encodePng(picture, scale))}${
        video
          ? this.#offer(msg(str`Download ${video.name} video`), `${this.#pane}.${video.extension}`, saveVideo)
          : nothing
      }</div>${
        gif
          ? html`<hr>${gif.render()}<div class="row">${this.#offer(msg("Download looping GIF"), `${this.#pane}.gif`, saveGif)}</div>`
          : nothing
      }${GLOWS.includes(this.#request.name) ? this.#glowFiles() : nothing}
      <div class="row progress">${
        recording
          ? html`<progress aria-label=${msg("Making the file")} .value=${recording.share}></progress>${button(msg("Cancel"), () => recording.cancel.abort())}`
          : nothing
      }<output>${this.#status}</output></div>`;
  }

  #glowFiles(): TemplateResult {
    const request = this.#request;
    const inputs = () => this.#drawer(request, (frame) => frame.kernelInputs() as unknown as GlowInputs);
    const program: Making = async () => (await import("../sketch/program/index.js")).programZip(this.#drawer, request);
    return html`<hr><div class="row">${request.name === "sketch" ? this.#offer(msg("C program"), "c.zip", program) : nothing}${this.#offer(
      msg("Lookup table"),
      "lookup.bin",
      () => lookupTable(inputs()),
    )}${this.#offer(msg("VGA palette"), "vga.pal", () => vgaPalette(inputs()))}</div>`;
  }

  #choosePane(pane: string): void {
    this.#pane = pane;
    this.#preview = pngAddress(this.#panes[pane]);
    const subject = JSON.stringify([pane, this.#request.params]);
    if (!this.#loop || subject === this.#planned) return;
    this.#planned = subject;
    const request = this.#request;
    const paneAt = (tick: number): Pane =>
      this.#drawer({ ...request, params: { ...request.params, tick } }, (frame) => frame.panes()[pane]);
    // A recording may be waiting for its estimate.
    if (!this.#recording) this.#gif?.stop();
    this.#gif = new GifPlan({ loop: this.#loop, start: Number(request.params?.tick), paneAt }, this.#redraw);
    void this.#chooseScale(this.#scale);
  }

  async #chooseScale(scale: number): Promise<void> {
    const { width, height } = this.#panes[this.#pane];
    this.#scale = scale;
    this.#video = await (this.#loop ? videoFormatFor(width * scale, height * scale) : undefined);
    this.#redraw();
  }

  /** One file is made at a time, and is named for what was chosen when it was asked for. */
  #offer(label: string, ending: string, make: Making): TemplateResult {
    const file = `glowtable-${this.#request.name}-${ending}`;
    return action(label, !this.#recording, () => this.#save(file, make));
  }

  async #save(file: string, make: Making): Promise<void> {
    if (this.#recording) return;
    const recording = { share: 0, cancel: new AbortController() };
    const { signal } = recording.cancel;
    this.#recording = recording;
    this.#status = "";
    try {
      const bytes = await make(signal, (share) => {
        recording.share = share;
        this.#redraw();
      });
      signal.throwIfAborted();
      download(file, bytes);
      this.#status = `${file}, ${megabytes(bytes.byteLength)}`;
    } catch (error) {
      this.#status = signal.aborted
        ? msg("Cancelled.")
        : msg(str`${file} could not be made: ${(error as Error).message}`);
    }
    this.#recording = undefined;
    this.#redraw();
  }
}
