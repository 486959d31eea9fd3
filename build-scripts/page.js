// Turns a page's source into its HTML.
import { essayWords, translate } from "./essay-translations.js";
import { fillGallery } from "./gallery.js";
import { headerFor } from "./header.js";
import { changeAddresses, escaped, fillComments, parseHtml, readHtml } from "./html.js";
import { fillInstances } from "./instances.js";
import { highlighted, listing } from "./listings.js";
import { read } from "./shell.js";

/** @typedef {import("./html.js").Element} Element */
/** @typedef {import("../web/node/prerender/index.js").Prerendered} Prerendered */

/** Each is a folder of web/pages with an index.html, a main.ts and a style sheet named after the folder. */
export const PAGES = {
  essay: "index.html",
  classroom: "classroom.html",
  workbench: "workbench.html",
  gallery: "gallery.html",
  ship: "ship.html",
};

/** @param {string} tag */
export const essayFile = (tag) => (tag === "en" ? PAGES.essay : `${tag}/${PAGES.essay}`);

const essays = () =>
  Object.entries(JSON.parse(read("web/pages/common/language-names.json"))).map(([tag, own]) => ({
    tag,
    own,
    file: essayFile(tag),
  }));

/** All of a page's own words, still in English. @param {string} name */
export const sourceOf = (name) =>
  fillComments(parseHtml(readHtml(`web/pages/${name}/index.html`)), {
    include: (file) => readHtml(`web/pages/${name}/${file}`),
    listing,
    source: (file) => highlighted(read(file)),
    alternates: () =>
      essays()
        .map(({ tag, file }) => `<link rel="alternate" hreflang="${tag}" href="${file}">`)
        .join("\n"),
  });

const WORDS_A_MINUTE = 200;

/** Of the story in English, with the notes folded. A translation takes about as long. @param {Element} essay */
function minutesToRead(essay) {
  const story = essay.querySelectorAll("article > :not(details, .still)");
  const words = story.flatMap(({ text }) => text.match(/\S+/g) ?? []);
  return Math.round(words.length / WORDS_A_MINUTE);
}

/** @param {Element} essay */
export const chaptersIn = (essay) => essay.querySelectorAll("article > h2[id]");

/**
 * Leaves `<!-- styles and script -->` to the caller.
 * @param {string} name @param {Prerendered} rendered @param {string} [lang] Only the essay has a page for each.
 * @returns {Promise<Element>}
 */
export async function assemblePage(name, rendered, lang) {
  const page = sourceOf(name);
  const minutes = minutesToRead(page);
  const worded = lang ? { ...rendered, ...(await rendered.inLanguage(lang)) } : rendered;
  if (lang) translate(page, lang, essayWords(lang));
  else page.querySelector(".provenance")?.remove();
  fillInstances(page, worded);
  const otherEssays = essays().filter(({ tag }) => tag !== (lang ?? "en"));
  const header = headerFor(name, page, otherEssays);
  worded.labelHeader(header);
  fillComments(page, {
    header: () => String(header),
    "reading time": () => `<p class="reading-time">${escaped(worded.readingTime(minutes))}</p>`,
  });
  if (lang)
    changeAddresses(page, "href", (href) =>
      href.replace(/^(classroom|workbench|gallery|ship)\.html/, `$&?lang=${lang}`),
    );
  for (const heading of page.querySelectorAll("article :is(h2, h3)[id]"))
    heading.innerHTML = `<a class="anchor" href="#${heading.id}" tabindex="-1">${heading.innerHTML}</a>`;
  for (const paragraph of page.querySelectorAll("p.reported"))
    paragraph.insertAdjacentHTML(
      "afterbegin",
      `<span class="mark" role="img" aria-label="${escaped(worded.mark)}"></span>`,
    );
  if (name === "gallery") fillGallery(page, await assemblePage("essay", rendered), rendered);
  for (const element of page.querySelectorAll("[data-words]"))
    element.innerHTML = escaped(rendered.pageWords[name][element.attributes["data-words"]]);
  return page;
}

/** The page as it is served at `file`. @param {Element} source @param {string} file @param {string} head Its styles and script. */
export function pageAt(source, file, head) {
  const page = fillComments(parseHtml(String(source)), { "styles and script": () => head });
  if (file.includes("/")) {
    page.querySelector("html")?.setAttribute("data-site", "../");
    for (const attribute of ["href", "src"])
      changeAddresses(page, attribute, (address) => (/^([#/]|\w+:)/.test(address) ? address : `../${address}`));
  }
  return String(page);
}
