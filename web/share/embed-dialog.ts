import { html, nothing, type TemplateResult } from "lit/html.js";
import { segments } from "../element/controls.js";
import { playerOf } from "../element/element.js";
import { msg, str } from "../element/words.js";
import { loadFace, loadViews } from "../faces.js";
import { fitsInLink } from "./address.js";
import { copyField, type Dialog, openDialog } from "./dialog.js";
import { embedChoices } from "./embed-choices.js";
import { Draft } from "./embed-draft.js";
import { textField, tickBox } from "./fields.js";
import { keysOf } from "./link.js";
import { loadPictureForm } from "./picture-form.js";
import { elementSnippet, iframeSnippet, isLocal, siteFolder } from "./snippets.js";

const SETTLING_MS = 150;
const [PHONE, COLUMN] = [340, 680];
const EXAMPLE = "https://example.org/glowtable/";

function problemWith(site?: URL): string | undefined {
  if (!site) return msg(str`That is not a web address. It should look like ${EXAMPLE}.`);
  if (!isLocal(site)) return undefined;
  return msg(
    "Glowtable is running on this computer, where your readers cannot reach it. Its files need a host: upload the folder named dist, and give their address here.",
  );
}

export async function openEmbedDialog(figure: Element): Promise<void> {
  const { name, view } = playerOf(figure).state;
  const [views, instrument] = await Promise.all([loadViews(name), loadFace(name)]);
  const first = views.find((face) => face.view === view) ?? instrument;
  const pictures = await loadPictureForm(first, figure, () => dialog?.redraw());
  const here = new URL(".", location.href);
  const choices = {
    address: isLocal(here) ? "" : here.href,
    ownPoster: false,
    width: innerWidth < COLUMN ? PHONE : COLUMN,
  };
  let dialog: Dialog | undefined;
  let frame = { height: 0, fitted: "" };
  let settling: ReturnType<typeof setTimeout> | undefined;

  const settle = (): void => {
    frame = draft.measure();
    pictures.show(draft.preview);
    settling = undefined;
    dialog?.redraw();
  };
  const changed = (): void => {
    clearTimeout(settling);
    // Measuring, and encoding a poster, for every step of a drag would make it stutter.
    settling = setTimeout(settle, SETTLING_MS);
    dialog?.redraw();
  };
  const draft = new Draft(keysOf(figure), changed);
  const choose = (changes: Partial<typeof choices>): void => {
    Object.assign(choices, changes);
    changed();
  };

  const snippets = (site: URL): TemplateResult => {
    const { keys, face } = draft;
    const title = keys.caption ?? face.title;
    const kilobytes = Math.ceil(pictures.preview.length / 1000);
    return html`<section><h3>${msg("As an element")}</h3>
      <p class="hint">${msg("Blends into your page. From another origin than the page’s own, the files need CORS: their host must send Access-Control-Allow-Origin, as GitHub Pages does.")}</p>
      ${tickBox(msg(str`Put this state’s poster in the snippet (${kilobytes} KB)`), choices.ownPoster, (ownPoster) => choose({ ownPoster }))}
      ${copyField(msg("Element snippet"), elementSnippet(site, keys, title, choices.ownPoster ? pictures.preview : undefined))}</section>
      <section><h3>${msg("As an iframe")}</h3><p class="hint">${msg("For hosts that strip scripts. It needs no CORS, and its height follows its width.")}</p>
      ${fitsInLink(keys) ? copyField(msg("Iframe snippet"), iframeSnippet(site, keys, title, frame)) : html`<p class="notes">${msg("Too long for a link")}</p>`}</section>`;
  };

  const content = (): TemplateResult => {
    const site = choices.address ? siteFolder(choices.address) : here;
    const problem = problemWith(site);
    const widths = Object.entries({ [PHONE]: msg("Phone"), [COLUMN]: msg("Column") }).map(
      ([width, words]): Parameters<typeof segments>[1][number] => [
        words,
        +width === choices.width,
        () => choose({ width: +width }),
      ],
    );
    // Whatever is copied must be up to date, however soon after a change.
    const settleNow = ({ target }: Event): unknown => settling && (target as Element).closest(".copy") && settle();
    return html`<div class="columns"><section class="preview" aria-label=${msg("Live preview")}>${segments(msg("Preview width"), widths)}
      <div class="frame"><div .style=${`width:${choices.width}px`}>${draft.preview}</div></div></section>
      <section aria-busy=${Boolean(settling)} @focusin=${settleNow} @pointerdown=${settleNow}>${embedChoices(draft, [...views, instrument])}<hr>
      ${problem ? html`<p class="notes" role="status">${problem}</p>` : nothing}
      ${textField(msg("Address of the Glowtable files"), choices.address, (address) => choose({ address }), { type: "url", placeholder: EXAMPLE })}
      ${site?.protocol.startsWith("http") && frame.height ? snippets(site) : nothing}
      <section><h3>${msg("As a picture")}</h3>${pictures.render()}</section></section></div>`;
  };

  const shown = draft.show(first);
  dialog = openDialog(msg(str`Embed: ${instrument.title}`), content, "wide");
  dialog.closed.addEventListener("abort", () => {
    clearTimeout(settling);
    pictures.cancel();
  });
  await shown.catch(() => {});
  settle();
}
