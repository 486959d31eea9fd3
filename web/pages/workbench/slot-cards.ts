// A card for each slot: what is in it, and the buttons that change that.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Renderers } from "../../engine/renderers.js";
import { tickBox } from "../../platform/fields.js";
import { hex, range } from "../../platform/format.js";
import { t } from "../../platform/i18n/page.js";
import type { Opener } from "./opener.js";
import { paletteOn, picture, thumbnailsOf } from "./previews.js";
import { detailOf, type Slot, slotNames, titleOf } from "./slots.js";
import type { Workspace } from "./workspace.js";

function swatches(palette: Uint8Array): TemplateResult {
  const count = palette.length / 3;
  const swatch = (index: number): TemplateResult => {
    const colour = `#${[...palette.subarray(3 * index, 3 * index + 3)].map((level) => hex(level, 2).slice(2)).join("")}`;
    return html`<i title="${index}: ${colour}" .style=${`background:${colour}`}></i>`;
  };
  const columns = 2 ** Math.ceil(Math.log2(count) / 2);
  return html`
    <div class="swatches" role="img" aria-label=${t`The ${count} colours in use`} .style=${`--columns:${columns}`}>
      ${range(count).map(swatch)}
    </div>
  `;
}

const hints = (): Record<Slot, string> => ({
  palette: t("A palette file, a WAD, an indexed picture or a swatch."),
  background: t("A picture to go behind the glow."),
  footprint: t("A picture to stamp along the curve, light on dark."),
  ground: t("A picture to go under the explosions."),
  table: t("65,536 bytes, such as a TINTTAB or TRANMAP."),
});

function card(workspace: Workspace, opener: Opener, slot: Slot, preview: unknown): TemplateResult {
  const file = workspace.files[slot];
  const remove = ({ target }: Event): void => {
    // This button is about to go, and would take the focus with it.
    (target as Element).closest("li")?.focus();
    opener.remove(slot);
  };
  const about = file
    ? html`<p class="name"><bdi>${file.name}</bdi></p><p class="detail">${detailOf(file)}</p>`
    : html`<p>${hints()[slot]}</p>`;
  const removal =
    file &&
    html`<button type="button" class="quiet dismiss" aria-label=${t`Remove ${file.name}`} @click=${remove}>×</button>`;
  return html`
    <li data-slot=${slot} tabindex="-1">
      <div class="preview">${preview}</div>
      <div class="about">${removal}<h3>${titleOf(slot)}</h3>${about}</div>
      ${file?.notes.length ? html`<p class="notes">${file.notes.join(" ")}</p>` : nothing}
      ${file?.raw ? tickBox(t("Read as 6-bit"), file.raw.sixBit, (on) => opener.setSixBit(on)) : nothing}
      ${file && slot === "background" ? tickBox(t("Keep its colours"), Boolean(file.keepsColours), (on) => opener.setKeepsColours(on)) : nothing}
    </li>
  `;
}

function typedColours(opener: Opener): TemplateResult {
  const use = (event: Event): void => {
    event.preventDefault();
    opener.openText(((event.target as Element).querySelector("textarea") as HTMLTextAreaElement).value);
  };
  return html`
    <details>
      <summary>${t("Type or paste colours")}</summary>
      <form id="typed" @submit=${use}>
        <textarea
          rows="5"
          aria-label=${t("Colours, in hex or as red, green and blue")}
          placeholder="1a1c2c&#10;b13e53&#10;ffcd75"
          spellcheck="false"
          autocapitalize="off"
          required
        ></textarea>
        <button>${t("Use as the palette")}</button>
      </form>
    </details>
  `;
}

export function shelf(renderers: Renderers, workspace: Workspace, opener: Opener): TemplateResult {
  const thumbnails = thumbnailsOf(renderers, workspace);
  const cards = slotNames.map((slot) => {
    const pane = thumbnails[slot];
    const preview =
      slot === "palette" ? swatches(paletteOn(renderers, workspace)) : pane && picture(pane, titleOf(slot));
    return card(workspace, opener, slot, preview);
  });
  return html`
    <h2>${t("Your files")}</h2>
    <p class="hint">${t("Open, drop or paste a logo, or any of these. Your files never leave this browser.")}</p>
    <ul id="shelf">${cards}</ul>
    ${typedColours(opener)}
  `;
}
