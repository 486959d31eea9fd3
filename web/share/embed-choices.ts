// What an author chooses about a figure that is being embedded.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Face } from "../element/face.js";
import { LONGEST_WORDS } from "../element/reading.js";
import { msg, str } from "../element/words.js";
import type { Draft } from "./embed-draft.js";
import { menu, textField, tickBox } from "./fields.js";

function option(draft: Draft, key: string, text: string): void {
  draft.options[key] = text;
  draft.update();
}

function viewMenu(draft: Draft, faces: Face[]): unknown {
  if (faces.length < 2) return nothing;
  return menu(
    msg("View"),
    faces.map(({ view, title }) => (view ? [view, title] : ["", msg("The full instrument")])),
    draft.face.view ?? "",
    // The preview gives the reason itself if it cannot run.
    (view) => draft.show(faces.find((face) => (face.view ?? "") === view) as Face).catch(() => {}),
  );
}

const colourMenus = (draft: Draft, faces: Face[]): unknown =>
  draft.colourKeys.map((key) => {
    const { label, choices } = faces.findLast(({ controls }) => controls[key]?.choices)?.controls[key] ?? {};
    return label && choices && menu(label, Object.entries(choices), draft.state[key], (to) => draft.set(key, to));
  });

const themeMenu = (draft: Draft): unknown =>
  menu(
    msg("Theme"),
    Object.entries({ "": msg("As the page"), light: msg("Light"), dark: msg("Dark"), projector: msg("Projector") }),
    draft.options.theme ?? "",
    (theme) => option(draft, "theme", theme),
  );

function controlChoices(draft: Draft): unknown {
  const { controls, view } = draft.face;
  const all = Object.keys(controls);
  const shown = draft.options.controls ? draft.options.controls.split(" ") : undefined;
  const only = (shows: (key: string) => unknown): void =>
    option(draft, "controls", all.filter(shows).join(" ") || "none");
  if (all.length === 0) return nothing;
  return html`${tickBox(msg("Choose which controls show"), Boolean(shown), (on) => (on ? only((key) => view || controls[key].primary) : option(draft, "controls", "")))}${
    shown
      ? html`<fieldset class="row"><legend>${msg("Controls")}</legend>${all.map((key) =>
          tickBox(controls[key].label, shown.includes(key), (on) =>
            only((other) => (other === key ? on : shown.includes(other))),
          ),
        )}</fieldset>`
      : nothing
  }`;
}

function labelChoices(draft: Draft): unknown {
  const { labels, rewordings } = draft;
  const reword = (name: string, words?: string): void => {
    if (words === undefined) rewordings.delete(name);
    else rewordings.set(name, words);
    draft.update();
  };
  if (labels.length === 0) return nothing;
  return html`<details><summary>${msg("Reword or hide labels")}</summary><div class="labels">${labels.map(
    ({ name, words }) =>
      html`<input type="text" maxlength="80" aria-label=${msg(str`Words in place of “${words}”`)} placeholder=${words} .value=${rewordings.get(name) ?? ""}
        @input=${({ target }: Event) => reword(name, (target as HTMLInputElement).value || undefined)}>${tickBox(
          msg("Hide"),
          rewordings.get(name) === "",
          (on) => reword(name, on ? "" : undefined),
          msg(str`Hide “${words}”`),
        )}`,
  )}</div></details>`;
}

/** @param faces The figure's views, then its instrument. */
export const embedChoices = (draft: Draft, faces: Face[]): TemplateResult =>
  html`<div class="menus">${viewMenu(draft, faces)}${colourMenus(draft, faces)}${themeMenu(draft)}</div>${textField(
    msg("Caption"),
    draft.options.caption ?? "",
    (caption) => option(draft, "caption", caption),
    { placeholder: draft.face.view ? draft.face.title : "", longest: LONGEST_WORDS },
  )}${controlChoices(draft)}${labelChoices(draft)}`;
