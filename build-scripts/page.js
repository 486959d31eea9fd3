// Turns a page's source into its HTML, by filling in the comments that ask for something.
import { listing } from "./listings.js";
import { read } from "./shell.js";

/** @typedef {import("../web/prerender/index.js").Prerendered} Prerendered */

/** @param {string} html */
function contents(html) {
  const items = [...html.matchAll(/<h2[^>]* id="([^"]+)"[^>]*>(.*?)<\/h2>/gs)].map(
    ([, id, title]) => `<li><a href="#${id}">${title}</a></li>`,
  );
  return `<ol class="contents">${items.join("")}</ol>`;
}

/** @param {string} name @param {string} description @param {Prerendered} rendered */
function figure(name, description, rendered) {
  const { placeholder, width, height } = rendered.figures[name];
  const alt = description.replace(/\s+/g, " ").trim().replaceAll('"', "&quot;");
  const poster = `<img class="poster" src="posters/${name}.png" width="${width}" height="${height}" loading="lazy" alt="${alt}">`;
  return `<glow-${name}>${placeholder}${poster}${rendered.tools}</glow-${name}>`;
}

/** Leaves `<!-- script -->` to the caller. @param {string} page @param {Prerendered} rendered */
export function assemblePage(page, rendered) {
  const html = read(`web/${page}/index.html`).replace(/<!-- include: (\S+) -->/g, (_, file) =>
    read(`web/${page}/${file}`),
  );
  return html
    .replace("<!-- contents -->", () => contents(html))
    .replace(/(<(h[23])[^>]* id="([^"]+)"[^>]*>)(.*?)<\/\2>/gs, '$1<a class="anchor" href="#$3">$4</a></$2>')
    .replace(/<!-- listing: (\S+) -->/g, (_, name) => listing(name))
    .replace(/<glow-([a-z-]+)>(.*?)<\/glow-\1>/gs, (_, name, description) => figure(name, description, rendered))
    .replace("<!-- styles -->", () => `<style>${rendered.styles[`../${page}/${page}.css`]}</style>`);
}
