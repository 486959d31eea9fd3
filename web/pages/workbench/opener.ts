// Puts files in the workspace, asks where their role is unclear, and says what became of each.
import { html, type TemplateResult } from "lit/html.js";
import { valuesToText } from "../../element/param-text.js";
import { loadFormats } from "../../engine/formats/index.js";
import type { Direction } from "../../platform/history.js";
import { t } from "../../platform/i18n/page.js";
import { workAmong } from "../common/kept-settings.js";
import { type Find, findsIn, importPalette } from "./importers.js";
import { type Message, type MessageBox, problemWith } from "./messages.js";
import { PANEL_FIGURES, type Panels, panelNames } from "./panels.js";
import { type ArtReading, detailOf, type Files, type Role, type Slot, slotNames, titleOf } from "./slots.js";
import type { Step, Workspace } from "./workspace.js";

function report(role: Role, name: string, reading: ArtReading): Message["text"] {
  if ("values" in reading) return () => `${t`${name} is now the sketch.`} ${reading.note}`;
  return () => {
    const detail = detailOf(reading);
    return {
      palette: t`${name} is now the palette: ${detail}.`,
      background: t`${name} is now the background: ${detail}.`,
      footprint: t`${name} is now the footprint: ${detail}.`,
      ground: t`${name} is now the ground: ${detail}.`,
      table: t`${name} is now the blend table: ${detail}.`,
    }[role as Slot];
  };
}

/** `step`, with a file in one more role. */
const including = (step: Step, role: Role, reading: ArtReading): Step =>
  "values" in reading
    ? { ...step, sketch: workAmong({ figure: "sketch", ...valuesToText(reading.values) }) }
    : { ...step, files: { ...step.files, [role]: reading } };

/** A find, read for the role that it seems meant for. */
interface Candidate {
  find: Find;
  reading: ArtReading;
}

export class Opener {
  readonly #workspace: Workspace;
  readonly #panels: Panels;
  readonly #messages: MessageBox;
  /** One thing at a time, so that a slow file cannot land on top of a later one. */
  #queue: Promise<unknown>;

  constructor(workspace: Workspace, panels: Panels, messages: MessageBox) {
    this.#workspace = workspace;
    this.#panels = panels;
    this.#messages = messages;
    this.#queue = workspace.opened;
  }

  /** Several files at once find their own roles, and are one step to undo. */
  open(files: File[], role?: Role): void {
    if (files.length === 0) return;
    // A picture is taken to be for what is showing. Beside an SVG, which can only be the sketch, it is a background.
    const { shown } = this.#panels;
    const isSketchFree = shown === "sketch" && !files.some(({ name }) => /\.svg$/i.test(name));
    const pictureRole = isSketchFree ? "sketch" : shown === "explosions" ? "ground" : "background";
    this.#inTurn(async () => {
      const messages: Message[] = [];
      const candidates: Candidate[] = [];
      for (const file of files) {
        this.#messages.say({ text: () => t`Opening ${file.name}…` });
        const formerRole = slotNames.find((slot) => this.#workspace.files[slot]?.name === file.name);
        const finding = findsIn(file, { role: files.length === 1 ? role : undefined, formerRole, pictureRole });
        candidates.push(...(await this.#examine(file, finding, messages)));
      }
      let step: Step | undefined;
      for (const candidate of candidates) {
        const { find, reading } = candidate;
        const doubt = this.#doubtAbout(find, candidates);
        if (!doubt) step = including(step ?? {}, find.role, reading);
        messages.push(doubt ? this.#question(find, doubt) : this.#placed(candidate));
      }
      if (step) await this.#place(step);
      this.#messages.say(...messages);
    });
  }

  /** Pasted text is an SVG, or else colours. */
  openText(text: string): void {
    this.open([new File([text], t("Pasted text"))], /^\s*<.*svg/is.test(text) ? "sketch" : "palette");
  }

  remove(slot: Slot): void {
    this.#inTurn(async () => {
      const before = this.#workspace.files;
      if (!before[slot]) return;
      await this.#place({ files: { [slot]: undefined } });
      this.#messages.say(this.#outcome(slot, before));
    });
  }

  /** Shows the panel in which the step was taken, so that nothing changes unseen. */
  stepHistory(direction: Direction): void {
    this.#inTurn(async () => {
      const before = this.#workspace.files;
      const names = await this.#workspace.stepHistory(direction);
      if (names.length === 0) return;
      const subjects = names.map((name) => name.split(".")[0]);
      const panel =
        subjects.includes("table") && !subjects.includes("files")
          ? "tables"
          : panelNames.find((one) => subjects.includes(PANEL_FIGURES[one]));
      if (panel) this.#panels.show(panel);
      const slots = slotNames.filter((slot) => names.includes(`files.${slot}`));
      this.#messages.say(...slots.map((slot) => this.#outcome(slot, before)));
    });
  }

  setSixBit(sixBit: boolean): void {
    this.#inTurn(async () => {
      const { raw, name = "" } = this.#workspace.files.palette ?? {};
      try {
        if (raw) await this.#place({ files: { palette: importPalette(await loadFormats(), raw.bytes, name, sixBit) } });
      } catch (error) {
        this.#messages.say(problemWith(name, error));
      }
    });
  }

  setKeepsColours(keepsColours: boolean): void {
    this.#inTurn(async () => {
      const { background } = this.#workspace.files;
      if (background) await this.#place({ files: { background: { ...background, keepsColours } } });
    });
  }

  #inTurn(job: () => Promise<void>): void {
    this.#queue = this.#queue.then(job, job);
  }

  #place(step: Step): Promise<unknown> {
    if (step.sketch) this.#panels.show("sketch");
    return this.#workspace.place(step);
  }

  #outcome(slot: Slot, before: Files): Message {
    const file = this.#workspace.files[slot];
    return { text: file ? report(slot, file.name, file) : () => t`${before[slot]?.name} is no longer in use.` };
  }

  /** Whatever fails to be a candidate adds to `messages`. */
  async #examine(file: File, finding: Promise<Find[]>, messages: Message[]): Promise<Candidate[]> {
    const candidates: Candidate[] = [];
    const finds = await finding.catch((error) => {
      messages.push(problemWith(file.name, error));
      return [];
    });
    for (const find of finds) {
      try {
        candidates.push({ find, reading: await find.read(find.role) });
      } catch (error) {
        const problem = problemWith(file.name, error);
        const others = find.uses.filter((use) => use !== find.role);
        messages.push(others.length > 0 ? this.#question({ ...find, uses: others }, problem.text) : problem);
      }
    }
    return candidates;
  }

  /** A guess never displaces the reader's file, and the order of files never decides between them. */
  #doubtAbout(find: Find, candidates: Candidate[]): Message["text"] | undefined {
    const { name, role, isBlank, isGuess } = find;
    const held = role === "sketch" ? undefined : this.#workspace.files[role];
    if (isBlank) return () => t`${name} is all one colour.`;
    if (candidates.some(({ find: other }) => other !== find && other.role === role && !other.isBlank))
      return () => t`${name} and another of these files could have the same use.`;
    return isGuess && held ? () => t`${name} could take the place of ${held.name}.` : undefined;
  }

  #question(find: Find, doubt: Message["text"]): Message {
    return { text: doubt, offer: this.#offer(find, () => t("Use it as"), find.uses) };
  }

  /** Moving a file to another role gives this one back to what it displaced, unless that has changed again. */
  #placed({ find, reading }: Candidate): Message {
    const step = including({}, find.role, reading);
    const displaced = this.#workspace.displacedBy(step);
    const vacate = (): Step => (this.#workspace.holds(step) ? displaced : {});
    const others = find.uses.filter((use) => use !== find.role);
    return {
      text: report(find.role, find.name, reading),
      offer: others.length > 0 ? this.#offer(find, () => t("Use it instead as"), others, vacate) : undefined,
    };
  }

  #offer(find: Find, label: () => string, roles: Role[], vacate = (): Step => ({})): () => TemplateResult {
    const take = (role: Role): void =>
      this.#inTurn(async () => {
        try {
          const reading = await find.read(role);
          await this.#place(including(vacate(), role, reading));
          this.#messages.answer(offer, { text: report(role, find.name, reading) });
        } catch (error) {
          this.#messages.answer(offer, { ...problemWith(find.name, error), offer });
        }
      });
    const offer = (): TemplateResult => html`
      <div class="row" role="group" aria-label="${find.name}: ${label()}">
        <span aria-hidden="true">${label()}</span>
        ${roles.map(
          (role) => html`<button type="button" class="quiet" @click=${() => take(role)}>${titleOf(role)}</button>`,
        )}
      </div>
    `;
    return offer;
  }
}
