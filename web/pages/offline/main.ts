// Starts the single file. Its document is the English essay; `?page=NAME` or `?lang=TAG` puts another in its place.
import { keysInUrl, queryWith } from "../../platform/address.js";
import { shippedTag } from "../../platform/i18n/locale.js";
import { carryFigureScript } from "../../share/home.js";
import { addressIn } from "../common/language.js";

interface Page {
  /** Its folder's. */
  name: string;
  /** Only the essay has a page for each language. */
  lang?: string;
  file: string;
  /** The document's own page has none. */
  html?: string;
}

const scripts = import.meta.glob("../{essay,classroom,workbench,gallery,ship}/main.ts");
const pages: Page[] = JSON.parse(document.getElementById("pages")?.textContent ?? "");
const [essay] = pages;
const asked = keysInUrl({ search: location.search, hash: "" }).keys.page?.toLowerCase();
const { name, lang, html } =
  pages.find((page) => page.name === asked && asked !== essay.name) ??
  pages.find((page) => page.lang === shippedTag(keysInUrl(location).keys.lang)) ??
  essay;

/** Points a link to one of the site's pages at this file instead. */
function redirect(link: EventTarget): void {
  if (!(link instanceof HTMLAnchorElement)) return;
  const file = link.getAttribute("href")?.split(/[?#]/)[0];
  const page = pages.find((known) => known.file === file);
  if (!page) return;
  link.pathname = location.pathname;
  // The file's own query stays, since a course site may have signed the address with it.
  const { lang: wanted = page.lang } = keysInUrl({ search: link.search, hash: "" }).keys;
  link.search = queryWith(location.search, { page: page.name === essay.name ? undefined : page.name, lang: wanted });
}

const figureScript = document.getElementById("figure-script")?.textContent ?? "";
carryFigureScript(() => {
  const bytes = Uint8Array.from(atob(figureScript), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
});

if (html) {
  // The file holds each picture once, so another page borrows the essay's.
  const pictures = [...document.images].map(({ src }) => src);
  document.documentElement.innerHTML = html;
  document.documentElement.lang = lang ?? document.documentElement.lang;
  for (const image of document.querySelectorAll<HTMLImageElement>("img[data-picture]"))
    image.src = pictures[Number(image.dataset.picture)];
}
// A language that is named in the fragment would be lost at the next anchor.
if (lang) history.replaceState(null, "", addressIn(lang));
document.documentElement.style.display = "";
// The browser looked for the anchor while the page was hidden, or was another.
if (location.search) document.getElementById(location.hash.slice(1))?.scrollIntoView({ behavior: "instant" });
for (const link of document.querySelectorAll("a")) redirect(link);
// For the links that scripts add later.
for (const type of ["click", "pointerdown", "focusin"]) {
  addEventListener(type, (event) => event.composedPath().forEach(redirect), { capture: true });
}
void scripts[`../${name}/main.ts`]();
