// The whole site as one file that asks for no other.
import { gzipSync } from "node:zlib";
import { changeAddresses, parseHtml } from "./html.js";

/** For a copy of the site that lacks this file. A sentence that names the file keeps its words. @param {string} html */
export function withoutDownloadLinks(html) {
  const page = parseHtml(html);
  for (const link of page.querySelectorAll('a[href$="glowtable-offline.html"]'))
    link.replaceWith(...(link.hasAttribute("download") ? [] : link.childNodes));
  return page;
}

/** The script that puts another page in the essay's place comes last, and until then the essay would show. */
const HIDE_UNTIL_CHOSEN = `<script>if (/page|lang/i.test(location.search)) document.documentElement.style.display = "none"</script>`;

/** Links to the other pages must work before the script is unpacked. A course site may have signed the query, so it stays. */
const KEEP_QUERY = `for (const link of document.querySelectorAll('a[href^="?"]'))
  link.search = [location.search.slice(1), link.search.slice(1)].filter(Boolean).join("&");`;

/** Keeps the HTML parser from ending a script early, or missing its end. @param {string} code */
const inScript = (code) => code.replace(/<(?=\/script|!--)/gi, "\\u003c");

/** Unpacks the other pages, and runs the script. A browser that cannot is too old for the figures, and keeps their posters. */
const UNPACK = `(async () => {
  const unpack = (id) => {
    const bytes = Uint8Array.from(atob(document.getElementById(id).textContent), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  };
  const [text, pages] = await Promise.all(["packed", "pages"].map(unpack));
  document.getElementById("pages").textContent = pages;
  document.body.append(Object.assign(document.createElement("script"), { text }));
})().catch(() => {
  document.documentElement.classList.add("no-engine");
  document.documentElement.style.display = "";
})`;

/** @param {string} text */
const packed = (text) => gzipSync(text, { level: 9 }).toString("base64");

/**
 * @param {string} html @param {import("./bundle.js").Files} pictures
 * @param {string[]} [held] The addresses of the document's own pictures, to which a page refers by number.
 */
function selfContained(html, pictures, held = []) {
  const page = withoutDownloadLinks(html);
  for (const link of page.querySelectorAll("link[rel=alternate], [data-needs-site]")) link.remove();
  for (const image of page.querySelectorAll("img")) {
    const address = `data:image/png;base64,${Buffer.from(pictures[image.attributes.src]).toString("base64")}`;
    if (held.includes(address)) image.removeAttribute("src").setAttribute("data-picture", `${held.indexOf(address)}`);
    else image.setAttribute("src", address);
  }
  return page;
}

/**
 * @param {{ name: string, lang?: string, file: string, html: string }[]} _pages The first is the document itself.
 * @param {object} parts
 * @param {import("./bundle.js").Files} parts.pictures
 * @param {string} parts.code The bundle of web/pages/offline/main.ts.
 * @param {string} parts.licences
 * @param {import("../web/share/home.js").FigureScript} parts.figureScript What a figure that is saved as a file runs.
 */
export function offlineFile([{ html, ...first }, ...others], { pictures, code, licences, figureScript }) {
  const document = selfContained(html, pictures);
  const held = document.querySelectorAll("img").map(({ attributes }) => attributes.src);
  const pages = [first, ...others.map((page) => ({ ...page, html: String(selfContained(page.html, pictures, held)) }))];
  const scripts = [
    `<script>${KEEP_QUERY}</script>`,
    `<script type="text/plain" id="licences">\n${inScript(licences)}</script>`,
    `<script type="text/plain" id="pages">${packed(JSON.stringify(pages))}</script>`,
    `<script type="text/plain" id="packed">${packed(code)}</script>`,
    `<script type="text/plain" id="figure-script">${packed(JSON.stringify(figureScript))}</script>`,
    `<script>${UNPACK}</script>`,
  ];
  changeAddresses(document, "href", (href) => {
    const page = others.find(({ file }) => href.startsWith(file));
    return page ? href.replace(page.file, page.lang ? `?lang=${page.lang}` : `?page=${page.name}`) : href;
  });
  document.querySelector("head")?.insertAdjacentHTML("beforeend", HIDE_UNTIL_CHOSEN);
  document.querySelector("body")?.insertAdjacentHTML("beforeend", `${scripts.join("\n")}\n`);
  return String(document);
}
