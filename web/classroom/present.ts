// Runs a lesson: ties the deck to the address, the keys and the bar of buttons.
import { html, nothing, render } from "lit/html.js";
import { adoptStyles } from "../element/styles.js";
import { loadCore } from "../engine/core.js";
import { keysFromText, keysInUrl } from "../share/address.js";
import { addressWith, placeIn, placeKeys } from "./address.js";
import styles from "./deck.css?inline";
import { Deck } from "./deck.js";
import { openOverview } from "./dialogs.js";
import { Editor } from "./editor.js";
import { type Command, openMenu } from "./menu.js";
import { openShareStep } from "./share-step.js";
import { Shelf } from "./shelf.js";
import { SpeakerView } from "./speaker.js";
import { readyLessons } from "./standard-lesson.js";

/** Marks an address that we wrote as the only copy of the edits, which no limit on links may refuse. */
const UNSTORED = "unstored";

/** Returns what to call when the address changes. */
export async function presentLesson(root: HTMLElement): Promise<() => void> {
  const core = await loadCore();
  // Added only here, since reveal.js's print styles would spoil the worksheet.
  adoptStyles(document, [styles]);
  root.replaceChildren();
  render(html`<div class="reveal"><div class="slides"></div></div><nav class="bar" aria-label="Lesson"></nav>`, root);
  const [stage, bar] = root.children as unknown as HTMLElement[];
  const shelf = new Shelf(readyLessons(core));
  const deck = new Deck(core, stage, moved);
  const speaker = new SpeakerView(core, deck, () => shelf.lesson);

  const go = (index: number): void => deck.show(shelf.lesson, { index, asking: true });
  const edit = (): Editor => new Editor(core, shelf, deck.place.index, go);
  const onFigure = (act: () => void) => (): void => (deck.place.asking ? drawBar("Reveal the figure first.") : act());
  const toggleLoupe = (): void => {
    const { classList } = deck.slide.figure;
    if (classList.toggle("magnified")) classList.add("inspecting");
  };
  const toggleFullscreen = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.());
  const openSpeakerView = (): void => {
    if (!speaker.open(onKey)) drawBar("The browser blocked the speaker’s window. Allow pop-ups for this page.");
  };
  const addStep = (): void => {
    const keys = keysFromText(deck.slide.state);
    void edit().addStep(keys);
  };
  const commands: Command[] = [
    { key: "s", label: "Speaker view, with notes", run: openSpeakerView },
    { key: "f", label: "Full screen", run: toggleFullscreen },
    { key: "o", label: "Overview", run: () => openOverview(core, shelf.lesson, deck.place.index, go) },
    { key: "b", label: "Blank screen", run: () => deck.reveal.togglePause() },
    { key: "r", label: "Restore the figure", run: () => deck.slide.restore() },
    {
      key: "c",
      label: "Contours for intensity",
      run: onFigure(() => deck.slide.toggleContours() || drawBar("This figure has no contours.")),
    },
    { key: "i", label: "A pixel’s arithmetic", run: onFigure(() => deck.slide.figure.classList.toggle("inspecting")) },
    { key: "z", label: "Large loupe", run: onFigure(toggleLoupe) },
    { key: "q", label: "Share this step", run: () => openShareStep(deck, shelf.readyName) },
    { key: "e", label: "Edit the lesson", run: edit },
    { key: "a", label: "Add this state as a step", run: onFigure(addStep) },
  ];

  function drawBar(message?: string): void {
    const { index, asking } = deck.place;
    const { length } = shelf.lesson;
    // After a click the space bar must turn the step, and not press the button again.
    const press =
      (run: () => void) =>
      (event: MouseEvent): void => {
        if (event.detail > 0) (event.currentTarget as HTMLElement).blur();
        run();
      };
    render(
      html`<button type="button" @click=${press(() => openMenu(commands))}>Menu</button>
        <span class="hint">${index === 0 && !message ? "→ moves on · S opens your notes · ? lists the keys" : nothing}</span>
        <p role="status">${message}</p><span class="count">${index + 1} / ${length}</span>
        <button type="button" aria-disabled=${index === 0 && (asking || !deck.slide.step.question)} @click=${press(() => deck.turn(false))}>Back</button>
        <button type="button" class="primary" aria-disabled=${index === length - 1 && !asking} @click=${press(() => deck.turn(true))}>${asking ? "Reveal" : "Next"}</button>`,
      bar,
    );
  }

  function moved(): void {
    const keys = placeKeys(deck.place, Boolean(deck.slide.step.question));
    history.replaceState(
      shelf.unstored ? UNSTORED : history.state,
      "",
      addressWith({ ...keys, ...(shelf.link && { lesson: shelf.link }) }),
    );
    drawBar();
    speaker.draw();
  }

  function onKey(event: KeyboardEvent): void {
    const path = event.composedPath() as HTMLElement[];
    if (event.ctrlKey || event.metaKey || event.altKey || path.some((element) => element.localName === "dialog"))
      return;
    const key = event.key.toLowerCase();
    const isTyping = key.length === 1 && path[0].matches?.("select, [type=number]");
    const run =
      {
        // A clicker turns the step even while one of the figure's sliders has the focus.
        pagedown: () => deck.turn(true),
        pageup: () => deck.turn(false),
        escape: () => (document.activeElement as HTMLElement).blur(),
        "?": () => openMenu(commands),
        m: () => openMenu(commands),
      }[key] ?? commands.find((command) => command.key === key)?.run;
    if (!run || isTyping) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }

  function followAddress(problem?: string): void {
    const { keys, problem: tooLong } = keysInUrl(
      location,
      history.state === UNSTORED ? Number.POSITIVE_INFINITY : undefined,
    );
    const refusal = tooLong ?? refusalOf("The link’s lesson", () => shelf.follow(keys.lesson));
    deck.show(shelf.lesson, placeIn(keys));
    drawBar(refusal ?? problem);
  }

  await deck.start();
  followAddress(refusalOf("The lesson kept in this browser", () => shelf.restore()));
  addEventListener("keydown", onKey, { capture: true });
  return followAddress;
}

function refusalOf(subject: string, open: () => void): string | undefined {
  try {
    open();
  } catch (error) {
    return `${subject} was not opened. ${(error as Error).message}`;
  }
}
