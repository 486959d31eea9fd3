// The gallery's cards: every view that a figure declares, under the chapter of the essay that first shows it.
import { escaped, fillComments } from "./html.js";

/** @typedef {import("./html.js").Element} Element */
/** @typedef {import("./page.js").Prerendered} Prerendered */

/** More would be too small to make out. */
const MOST_PICTURES = 3;

/** @param {Prerendered["views"][number]} view @param {Element} essay @param {Prerendered} rendered */
function card({ figure, view, title, anchor, terms }, essay, rendered) {
  const { posters, description } = rendered.instance(figure, { view });
  const pictures = posters
    .slice(0, MOST_PICTURES)
    .map(({ file, width, height }) => `<img src="${file}" width="${width}" height="${height}" loading="lazy" alt="">`);
  const isStrips = posters.every(({ width, height }) => width >= 2.5 * height);
  const caption = essay.getElementById(anchor)?.querySelector("figcaption > p")?.text ?? "";
  return `<li data-figure="${figure}" data-view="${view}" data-caption="${escaped(`${caption} ${description} ${terms}`)}">
<button type="button"><span class="pictures${isStrips ? " strips" : ""}">${pictures.join("")}</span><span class="name" id="${anchor}">${escaped(title)}</span></button>
<p><code>${figure} · ${view}</code> <a href="index.html#${anchor}" aria-describedby="${anchor}" data-words="place"></a></p>
</li>`;
}

/** @param {Element} page @param {Element} essay As it is published. @param {Prerendered} rendered */
export function fillGallery(page, essay, rendered) {
  /** @type {{ heading: string, views: Prerendered["views"] }[]} */
  const sections = [{ heading: '<h2 data-words="opening"></h2>', views: [] }];
  for (const { localName, id, text } of essay.querySelectorAll("article [id]")) {
    if (localName === "h2") sections.push({ heading: `<h2 data-chapter>${escaped(text)}</h2>`, views: [] });
    else sections.at(-1)?.views.push(...rendered.views.filter(({ anchor }) => anchor === id));
  }
  const placed = sections.flatMap(({ views }) => views);
  const others = rendered.views.filter((view) => !placed.includes(view));
  sections.push({ heading: '<h2 data-words="others"></h2>', views: others });
  const written = sections
    .filter(({ views }) => views.length > 0)
    .map(
      ({ heading, views }) =>
        `<section>${heading}<ul>\n${views.map((view) => card(view, essay, rendered)).join("\n")}\n</ul></section>`,
    );
  fillComments(page, { cards: () => written.join("\n") });
}
