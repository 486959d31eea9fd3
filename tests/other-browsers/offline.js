// The offline file over file:// in real Firefox and WebKit: a lesson is edited, and is there after a restart.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { read } from "../../build-scripts/shell.js";
import { openFirefox } from "./firefox.js";
import { launchWebKit } from "./webkit.js";

const HEADLINE = "Kept across a restart";

/** Runs in the page: goes from the article to the lesson, retitles its first step if given a headline, and turns it. */
async function teach(headline) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 100));
    return find();
  };
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const shown = () => document.querySelector("section.present h1")?.textContent;
  if (!location.search) {
    await new Promise((resolve) => addEventListener("load", resolve));
    return new Promise(() => document.querySelector("a[href*=classroom]").click());
  }
  await (await until(() => document.querySelector(".box > *"))).ready;
  if (headline) {
    press("e");
    const editor = document.body.lastElementChild.shadowRoot;
    Object.assign(editor.querySelector("[name=headline]"), { value: headline }).dispatchEvent(new Event("input"));
    editor.querySelector(".heading button").click();
  }
  const first = shown();
  press("ArrowRight");
  return [location.protocol, first, shown()];
}

/** WebKit is ended by a signal, which does not wait for it to write. */
async function untilStored(profile, signal) {
  // The profile's caches come and go while it is read.
  const isStore = (entry) => entry.isFile() && /localstorage(\.sqlite3)?(-wal)?$/i.test(entry.name);
  const holdsEdit = (entry) =>
    isStore(entry) && readFileSync(join(entry.parentPath, entry.name)).includes(HEADLINE, 0, "utf16le");
  while (!readdirSync(profile, { recursive: true, withFileTypes: true }).some(holdsEdit))
    await sleep(200, 0, { signal });
}

const BROWSERS = {
  async firefox(address, profile) {
    const browser = await openFirefox({ width: 1024, height: 768, profile });
    await browser.goto(address);
    return browser;
  },
  webkit(address, profile) {
    const browser = launchWebKit(address, profile);
    return { close: browser.close, settle: (signal) => untilStored(profile, signal) };
  },
};

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`${name} presents the offline file and keeps its edits across a restart`, { timeout: 240_000 }, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "glowtable-"));
    const [file, profile] = [join(folder, "my lesson.html"), join(folder, "profile")];
    mkdirSync(profile);
    // No driver reaches a WebKit that stores anything, so the page itself reports here.
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    let browser;
    t.after(async () => {
      await browser?.close();
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    });

    async function session(headline) {
      const report = `(body) => fetch("http://127.0.0.1:${server.address().port}/", { method: "POST", mode: "no-cors", body })`;
      const script = `(${teach})(${JSON.stringify(headline)}).catch(String).then(JSON.stringify).then(${report})`;
      writeFileSync(
        file,
        read("dist/glowtable-offline.html").replace("</head>", () => `<script>${script}</script></head>`),
      );
      const reported = once(server, "request");
      browser = await launch(pathToFileURL(file).href, profile);
      const [request, response] = await reported;
      const seen = await json(request);
      response.end();
      assert.deepEqual(seen, ["file:", HEADLINE, "How does the program draw this curve?"]);
      await browser.settle?.(t.signal);
      await browser.close();
      browser = undefined;
    }

    await session(HEADLINE);
    await session("");
  });
}
