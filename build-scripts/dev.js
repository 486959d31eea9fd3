// Serves the site from its source. Vite serves the scripts and styles, and a page is assembled when it is asked for.
import { execFile } from "node:child_process";
import { relative } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs, promisify } from "node:util";
import { createServer, mergeConfig, normalizePath } from "vite";
import { VITE } from "./bundle.js";
import { assemblePage, pageAt, sourceOf } from "./page.js";
import { announce, root } from "./shell.js";
import { sitePages } from "./site.js";

/** What the `generated` folders are made from. */
const NEEDS_GENERATING = /^(cpp\/|CMakeLists\.txt$|web\/platform\/i18n\/.*\.po$)/;

/** In a process of its own, since Node never imports a module afresh. @returns {Promise<Error | undefined>} */
const generate = () =>
  promisify(execFile)(process.execPath, ["build-scripts/run.js", "generate"], { cwd: root, maxBuffer: 1 << 26 }).then(
    () => undefined,
    ({ stderr }) => Object.assign(new Error(stderr), { stack: "" }),
  );

/** How often the pages have been told to reload. One that was loading then did not hear it, so each asks once it can. */
let reloads = 0;

/** @param {string} script */
const scriptTags = (script) =>
  `<script type="module">import { createHotContext } from "/@vite/client";
createHotContext("/").send("glowtable:opened", ${reloads});</script><script type="module" src="/${script}"></script>`;

/** @param {import("vite").ViteDevServer} server @param {string} file @returns {Promise<string | Uint8Array | undefined>} */
async function siteFile(server, file) {
  if (file === "embed.html") {
    const page = sourceOf("embed");
    page.querySelector("script")?.replaceWith(scriptTags("web/pages/embed/any-figure.ts"));
    return String(page);
  }
  const page = sitePages().find((each) => each.file === file);
  if (!page && !file.startsWith("posters/")) return undefined;
  /** @type {import("./page.js").Prerendered} */
  const rendered = (await server.ssrLoadModule("/web/node/prerender/index.ts")).prerendered;
  if (!page) return rendered.poster(file);
  const { name, lang } = page;
  const head = `<link rel="stylesheet" href="/web/pages/${name}/${name}.css">${scriptTags(`web/pages/${name}/main.ts`)}`;
  return pageAt(await assemblePage(name, rendered, lang), file, head);
}

/** @returns {import("vite").Plugin} */
function glowtable() {
  /** @type {Promise<Error | undefined>} */
  let generated = Promise.resolve(undefined);
  let isQueued = false;
  return {
    name: "glowtable",
    enforce: "pre",
    // Node reads a module from its file, where a browser fetches it.
    load: (id, options) =>
      options?.ssr && id.endsWith(".wasm?url") ? `export default "${pathToFileURL(id.slice(0, -4))}"` : undefined,
    hotUpdate({ file, server }) {
      if (this.environment.name !== "client") return [];
      const path = normalizePath(relative(root, file));
      const reload = () => {
        reloads++;
        server.ws.send({ type: "full-reload" });
      };
      if (!NEEDS_GENERATING.test(path)) reload();
      else if (!isQueued) {
        isQueued = true;
        generated = generated.then(async () => {
          isQueued = false;
          announce(`Compiling, since ${path} changed`);
          const error = await generate();
          for (const { moduleGraph } of Object.values(server.environments)) moduleGraph.invalidateAll();
          reload();
          return error;
        });
      }
      return [];
    },
    configureServer(server) {
      server.ws.on("glowtable:opened", (heard, client) => heard === reloads || client.send({ type: "full-reload" }));
      // Vite shows an error that is passed to `next` as a page, which reloads at the next save.
      server.middlewares.use(async (request, response, next) => {
        const file = (request.url ?? "").split("?")[0].replace(/\/$/, "/index.html").slice(1);
        try {
          const error = await generated;
          if (error && file.endsWith(".html")) throw error;
          const content = await siteFile(server, file);
          if (!content) return next();
          response.setHeader("Content-Type", file.endsWith(".png") ? "image/png" : "text/html").end(content);
        } catch (error) {
          next(error);
        }
      });
    },
  };
}

/** @param {string[]} args */
export async function dev(args) {
  const { port } = parseArgs({ args, options: { port: { type: "string" } } }).values;
  /** @param {string} file */
  const isNoSource = (file) =>
    !/^(\.$|cpp\b|examples\b|web\b(?!.*\/generated\b)|CMakeLists)/.test(normalizePath(relative(root, file)));
  const server = await createServer(
    mergeConfig(VITE, {
      appType: "custom",
      cacheDir: "build/vite",
      // The downloads, which only a full build makes.
      publicDir: "dist",
      plugins: [glowtable()],
      optimizeDeps: { entries: ["web/pages/*/main.ts"] },
      server: {
        host: "127.0.0.1",
        port: Number(port ?? 8321),
        strictPort: port !== undefined,
        watch: { ignored: isNoSource },
      },
    }),
  );
  await server.listen();
  console.log(`Glowtable is at ${server.resolvedUrls?.local[0]}`);
}
