// The whole site as one file that asks for no other.
import { assemblePage } from "./page.js";

/** @typedef {import("./page.js").Prerendered} Prerendered */

const DOWNLOAD_LINK = /<a [^>]*href="glowtable-offline\.html"[^>]*>.*?<\/a>/gs;

/** The script that puts another page in the article's place comes last, and until then the article would show. */
const HIDE_UNTIL_CHOSEN = `<script>if (/page/i.test(location.search)) document.documentElement.style.display = "none"</script>`;

/** Keeps the HTML parser from ending a script early, missing its end, or replacing a NUL in it. @param {string} code */
const inScript = (code) => code.replace(/<(?=\/script|!--)/gi, "\\u003c").replaceAll("\0", "\\u0000");

/** @param {string} page @param {Prerendered} rendered */
function selfContained(page, rendered) {
  /** @param {string} _ @param {string} name */
  const poster = (_, name) => `src="data:image/png;base64,${Buffer.from(rendered.posters[name]).toString("base64")}"`;
  return assemblePage(page, rendered)
    .replace(/src="posters\/([^"]+)"/g, poster)
    .replace(DOWNLOAD_LINK, "")
    .replace("<!-- script -->", "");
}

/**
 * @param {Record<string, string>} files Each page's file in the site. The first page is the document itself.
 * @param {Prerendered} rendered
 * @param {string} code The bundle of web/offline/main.ts.
 * @param {string} licences
 */
export function offlineFile(files, rendered, code, licences) {
  const [first] = Object.keys(files);
  const pages = Object.entries(files).map(([page, file]) => [
    page,
    { file, html: page === first ? undefined : selfContained(page, rendered) },
  ]);
  const scripts = [
    `<script type="text/plain" id="licences">\n${inScript(licences)}</script>`,
    `<script type="application/json" id="pages">${inScript(JSON.stringify(Object.fromEntries(pages)))}</script>`,
    `<script>${inScript(code)}</script>`,
  ];
  return selfContained(first, rendered)
    .replace("</head>", `${HIDE_UNTIL_CHOSEN}</head>`)
    .replace("</body>", () => `${scripts.join("\n")}\n</body>`);
}
