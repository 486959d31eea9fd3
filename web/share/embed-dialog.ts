import { html, nothing, type TemplateResult } from "lit/html.js";
import { playerOf } from "../element/element.js";
import { capitalised } from "../element/format.js";
import type { Keys } from "../element/keys.js";
import { THEMES } from "../element/keys.js";
import { loadCore } from "../engine/core.js";
import { loadFace } from "../faces.js";
import { copyField, openDialog } from "./dialog.js";
import { applyKeys, keysOf } from "./link.js";
import { menu, PictureForm } from "./picture-form.js";
import { elementSnippet, iframeSnippet, isLocal, siteFolder } from "./snippets.js";

const SETTLING_MS = 150;

function tickBox(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  return html`<label class="switch"><input type="checkbox" .checked=${checked} @change=${() => set(!checked)}>${label}</label>`;
}

export async function openEmbedDialog(figure: Element): Promise<void> {
  const { name, view: viewName } = playerOf(figure).state;
  const [core, view] = await Promise.all([loadCore(), loadFace(name, viewName)]);
  const preview = document.createElement(`glow-${name}`);
  const { state } = playerOf(preview);
  let keys = keysOf(figure);
  applyKeys(preview, keys, "keys");
  state.learn(view.compiled.spec, view.start);

  const here = new URL(".", location.href);
  const choices = {
    address: isLocal(here) ? "" : here.href,
    theme: "",
    ownPoster: false,
    controls: undefined as string[] | undefined,
  };
  const pictures = new PictureForm(core, state, () => dialog.redraw());
  const options = (): Keys => ({
    ...(choices.theme && { theme: choices.theme }),
    ...(choices.controls && { controls: choices.controls.join(" ") || "none" }),
  });
  const choose = (changes: Partial<typeof choices>): void => {
    Object.assign(choices, changes);
    for (const key of ["theme", "controls"]) preview.setAttribute(key, options()[key] ?? "");
    dialog.redraw();
  };

  const controlChoices = (): TemplateResult => {
    const all = Object.keys(view.controls);
    const { controls } = choices;
    const only = (shown: (key: string) => boolean | undefined): void => choose({ controls: all.filter(shown) });
    return html`${tickBox("Choose which controls show", Boolean(controls), (on) => (on ? only((key) => view.controls[key].primary) : choose({ controls: undefined })))}${
      controls
        ? html`<fieldset class="row"><legend>Controls</legend>${all.map((key) =>
            tickBox(view.controls[key].label, controls.includes(key), (on) =>
              only((other) => (other === key ? on : controls.includes(other))),
            ),
          )}</fieldset>`
        : nothing
    }`;
  };

  const snippets = (site: URL): TemplateResult => {
    const all = { ...keys, ...options() };
    const height = Math.ceil(Math.min(preview.offsetHeight, 900) / 10) * 10;
    return html`<section><h3>As an element</h3>
      <p class="hint">Blends into your page. From another origin than the page's own, the files need CORS: their host must send Access-Control-Allow-Origin, as GitHub Pages does.</p>
      ${tickBox(`Put this state's poster in the snippet (${Math.ceil(pictures.preview.length / 1000)} KB)`, choices.ownPoster, (ownPoster) => choose({ ownPoster }))}
      ${copyField("Element snippet", elementSnippet(site, all, view.title, choices.ownPoster ? pictures.preview : undefined), 5)}</section>
      <section><h3>As an iframe</h3><p class="hint">For hosts that strip scripts. It needs no CORS, and fits any height that you give it.</p>
      ${copyField("Iframe snippet", iframeSnippet(site, all, view.title, height))}</section>`;
  };

  const content = (): TemplateResult => {
    const site = choices.address ? siteFolder(choices.address) : here;
    const problem =
      site && isLocal(site)
        ? "Glowtable is running on this computer, where your readers cannot reach it. Its files need a host: upload them (“npx glowtable copy DIR” writes them out) and give their address here."
        : !site && "That is not a web address. It should look like https://example.org/glowtable/.";
    return html`<div class="columns"><section aria-label="Live preview">${preview}</section><section>
      ${problem ? html`<p class="notes" role="status">${problem}</p>` : nothing}
      <label class="field"><span>Address of the Glowtable files</span><input type="url" placeholder="https://example.org/glowtable/" .value=${choices.address}
        @input=${({ target }: Event) => choose({ address: (target as HTMLInputElement).value })}></label>
      <div>${menu("Theme", [["", "As the page"], ...THEMES.map((theme): [string, string] => [theme, capitalised(theme)])], choices.theme, (theme) => choose({ theme }))}</div>
      ${controlChoices()}${site?.protocol.startsWith("http") ? snippets(site) : nothing}
      <section><h3>As a picture</h3>${pictures.render()}</section></section></div>`;
  };

  const dialog = openDialog(`Embed: ${view.title}`, content, "wide");
  let settling: ReturnType<typeof setTimeout>;
  preview.addEventListener("change", () => {
    keys = keysOf(preview);
    dialog.redraw();
    // Encoding a poster for every step of a drag would make it stutter.
    clearTimeout(settling);
    settling = setTimeout(() => {
      pictures.show(state);
      dialog.redraw();
    }, SETTLING_MS);
  });
  const resizes = new ResizeObserver(() => requestAnimationFrame(dialog.redraw));
  resizes.observe(preview);
  dialog.closed.addEventListener("abort", () => {
    resizes.disconnect();
    pictures.cancel();
  });
}
