import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { after, before, describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { parseHtml } from "../../build-scripts/html.js";
import { filesIn, read, root } from "../../build-scripts/shell.js";

const scratch = fs.mkdtempSync(join(tmpdir(), "glowtable-"));
after(() => fs.rmSync(scratch, { recursive: true }));

function commandIn(home, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(home, "lib/cli.js"), ...args], { cwd: scratch });
  return `${status}: ${stdout}${stderr}`;
}
const glowtable = (...args) => commandIn(root, ...args);
const built = (file) => fs.readFileSync(join(root, "dist", file));

test("the command explains itself", () => {
  assert.match(glowtable("--help"), /^0: .*glowtable copy DIR/s);
  assert.equal(glowtable("--version"), `0: ${JSON.parse(read("package.json")).version}\n`);
  assert.match(glowtable("--port", "high"), /^1: .*--port takes a number/);
  assert.match(glowtable("copy"), /^1: .*copy takes one folder/);
});

describe("serving", () => {
  let server;
  let port;
  before(async () => {
    server = spawn(process.execPath, [join(root, "lib/cli.js"), "--port", "0"]);
    [, port] = String(await once(server.stdout, "data")).match(/127\.0\.0\.1:(\d+)/);
  });
  after(() => server.kill());

  async function ask(path, headers = {}) {
    const [response] = await once(request({ host: "127.0.0.1", port, path, headers }).end(), "response");
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }

  test("a range gives those bytes, and a bad one harms nothing", async () => {
    const file = built("index.html");
    for (const [range, status, bytes] of [
      ["bytes=10-5", 416, Buffer.of()],
      [`bytes=${file.length}-`, 416, Buffer.of()],
      ["bytes=-10", 206, file.subarray(-10)],
      ["bytes=0-0", 206, file.subarray(0, 1)],
      ["bytes=5-", 206, file.subarray(5)],
      ["bytes=0-1,5-6", 200, file],
      ["pages=1", 200, file],
    ]) {
      const response = await ask("/index.html", { range, "accept-encoding": "gzip" });
      assert.equal(response.status, status, range);
      assert.ok(response.body.equals(bytes), range);
    }
  });

  test("files come compressed, to any origin, and only once", async () => {
    const wasm = filesIn("dist").find((file) => file.endsWith(".wasm"));
    for (const file of ["glowtable.js", wasm.slice("dist/".length)]) {
      const { headers, body } = await ask(`/${file}`, { "accept-encoding": "gzip" });
      assert.ok(gunzipSync(body).equals(built(file)));
      assert.equal(headers["access-control-allow-origin"], "*");
      assert.equal((await ask(`/${file}`, { "if-none-match": headers.etag })).status, 304);
      assert.equal((await ask(`/${file}`, { "if-match": '"other"' })).status, 412);
    }
  });

  test("a page's name leads to the page, however it is ended", async () => {
    assert.ok((await ask("/classroom")).body.equals(built("classroom.html")));
    for (const path of ["/classroom/", "/classroom.html/", "/classroom.html).", "/Classroom//"])
      assert.equal((await ask(`${path}?step=2`)).headers.location, "/classroom.html?step=2", path);
  });

  test("a translated essay is found without its last slash", async () => {
    const { status, headers } = await ask("/es?x=1");
    assert.deepEqual([status, headers.location], [302, "/es/?x=1"]);
  });

  test("any other address, and all outside the site, gives a page with a way on", async () => {
    const outside = ["/../package.json", "/%2e%2e/package.json", "/..%2flib/cli.js", "/..\\package.json"];
    for (const path of ["/nothing", "/nothing/", "/assets", "/assets/", "/%00", "/%", ...outside]) {
      const { status, body } = await ask(path);
      assert.equal(status, 404, path);
      assert.match(String(body), /no page at this address.*href="\/classroom.html"/s, path);
    }
  });

  test("a port in use is named", () => assert.match(glowtable("--port", port), /^1: .*is in use/));
});

describe("copy", () => {
  const at = (...path) => join(scratch, ...path);
  const textOf = (...path) => fs.readFileSync(at(...path), "utf8");
  const differing = (folder) =>
    filesIn("dist")
      .map((file) => file.slice("dist/".length))
      .filter((file) => !fs.readFileSync(at(folder, file)).equals(built(file)));
  function put(path, text) {
    fs.mkdirSync(at(path, ".."), { recursive: true });
    fs.writeFileSync(at(path), text);
  }

  /** An earlier release: every script differs from today's, and so do the hashes in their names. */
  before(() => {
    const renamed = (text) => text.replace(/-[\w-]{8}(?=\.(js|wasm)\b)/g, (hash) => `-0${hash.slice(1, -1)}`);
    const libraries = ["lib/figure-files.json", ...filesIn("lib/without-essay")];
    for (const file of [...filesIn("dist"), ...libraries].filter((name) => !name.startsWith("dist/glowtable-"))) {
      const text = fs.readFileSync(join(root, file), "latin1");
      const mark = /\.(js|html)$/.test(file) ? "/* older */\n" : "";
      put(`older/${renamed(file)}`, Buffer.from(mark + renamed(text), "latin1"));
    }
    for (const file of ["lib/cli.js", "package.json"]) put(`older/${file}`, read(file));
  });
  const older = (...args) => assert.match(commandIn(at("older"), "copy", ...args), /^0: /);
  const filesUnder = (folder) =>
    fs.readdirSync(at(folder), { recursive: true }).filter((file) => fs.statSync(at(folder, file)).isFile());
  const snapshot = (folder) => filesUnder(folder).map((file) => [file, fs.readFileSync(at(folder, file))]);
  const without = (file) => fs.readFileSync(join(root, "lib/without-essay", file), "utf8");

  let fresh = 0;
  /** Checks that the folder has all that a first copy with these options has, byte for byte. */
  function assertLikeFirstCopy(folder, ...options) {
    const model = `fresh-${fresh++}`;
    glowtable("copy", model, ...options);
    const files = snapshot(model).filter(([file]) => file !== ".glowtable-files");
    assert.ok(files.length > 10);
    for (const [file, bytes] of files) assert.ok(fs.readFileSync(at(folder, file)).equals(bytes), file);
  }

  /** A folder as 0.1.0 writes one: its list first, and then each file in place. It may stop halfway through one. */
  function releasedCopy(folder, from, stopsAt) {
    const files = snapshot(from).map(([file, bytes]) => [file.replaceAll("\\", "/"), bytes]);
    const lines = files.map(([file, bytes]) => {
      const content = bytes.toString("latin1").replace(/\r|-[\w-]{8}(?=\.(js|wasm)\b)/g, "");
      return `${createHash("sha256").update(content, "latin1").digest("hex").slice(0, 16)} ${file}\n`;
    });
    put(`${folder}/.glowtable-files`, lines.join(""));
    for (const [file, bytes] of files) {
      put(`${folder}/${file}`, file === stopsAt ? bytes.subarray(0, bytes.length >> 1) : bytes);
      if (file === stopsAt) break;
    }
  }

  test("writes nothing into a folder whose own files it would overwrite", () => {
    put("blog/index.html", "mine");
    put("blog/glowtable.js", "mine too");
    assert.match(glowtable("copy", "blog"), /^1: .*already has glowtable.js, index.html/);
    assert.deepEqual(fs.readdirSync(at("blog")).sort(), ["glowtable.js", "index.html"]);
    assert.match(glowtable("copy", "blog/index.html"), /^1: .*is a file/);
  });

  test("follows a link to a folder, and sits beside other files", () => {
    put("real/assets/logo.svg", "mine");
    fs.symlinkSync(at("real"), at("linked"), "junction");
    assert.match(glowtable("copy", "linked"), /^0: /);
    assert.deepEqual(differing("real"), []);
    assert.equal(textOf("real/assets/logo.svg"), "mine");
  });

  test("updates another release's copy, but for the files changed since", () => {
    releasedCopy("my site", "older/dist");
    put("my site/gallery.html", "mine");
    put("my site/embed.html", textOf("my site/embed.html").replaceAll("\n", "\r\n"));
    for (let copies = 0; copies < 2; copies++) {
      assert.match(glowtable("copy", "my site"), /^0: .*Kept your own gallery.html/s);
      assert.deepEqual(differing("my site"), ["gallery.html"]);
      assert.equal(textOf("my site/gallery.html"), "mine");
    }
  });

  test("--only refuses a name that is no figure's, and lists those that are", () => {
    for (const names of ["scene,knot", "constructor", ""])
      assert.match(glowtable("copy", "few", "--only", names), /^1: .*There is no figure .* adder, bits/);
    assert.equal(fs.existsSync(at("few")), false);
  });

  test("--site gives every page a picture at an absolute address, and a later address replaces it", () => {
    for (const address of ["ftp://example.org", "public/glowtable", "./glowtable/"])
      assert.match(glowtable("copy", "shown", "--site", address), /^1: .*--site takes an address/);
    glowtable("copy", "shown", "--site", "https://example.com/first/");
    assert.doesNotMatch(glowtable("copy", "shown", "--site", "example.org/a&b"), /^1: |Kept/);
    glowtable("copy", "shown", "--only", "scene");
    const pages = fs
      .readdirSync(at("shown"), { recursive: true })
      .filter((file) => file.endsWith(".html") && file !== "glowtable-ship.html");
    assert.ok(pages.length >= 6);
    for (const page of pages) {
      const head = parseHtml(textOf("shown", page)).querySelector("head");
      const tag = (name) =>
        head.querySelectorAll(`[property="og:${name}"]`).map(({ attributes }) => attributes.content);
      assert.ok(tag("description")[0].length > 20, page);
      assert.equal(tag("image").length, 1, page);
      const picture = fs.readFileSync(at("shown", tag("image")[0].replace("https://example.org/a&b/", "")));
      assert.deepEqual(
        [picture.readUInt32BE(16), picture.readUInt32BE(20)],
        [+tag("image:width"), +tag("image:height")],
      );
    }
  });

  test("--only updates the figures that are there already, or the whole site if that is", () => {
    older("two", "--only", "overlap");
    assert.match(glowtable("copy", "two", "--only", "scene"), /^0: Copied \d+ files for overlap, scene to [^\n]*\n$/);
    assertLikeFirstCopy("two", "--only", "scene,overlap");
    older("all");
    assert.match(glowtable("copy", "all", "--only", "scene"), /^0: .*all of it was updated/s);
    assert.deepEqual(differing("all"), []);
    for (const name of fs.readdirSync(at("all"))) if (name[0] !== ".") fs.rmSync(at("all", name), { recursive: true });
    for (const name of ["adder", "bits"]) glowtable("copy", "all", "--only", name);
    assert.equal(fs.existsSync(at("all/index.html")), false);
  });

  test("copies that start together take turns, and none waits for one that was stopped", async () => {
    const names = ["adder", "overlap", "scene"];
    const start = (name) =>
      spawn(process.execPath, [join(root, "lib/cli.js"), "copy", at("together"), "--only", name], { stdio: "ignore" });
    const copies = names.map(start);
    for (const [status] of await Promise.all(copies.map((copy) => once(copy, "exit")))) assert.equal(status, 0);
    assertLikeFirstCopy("together", "--only", names.join());
    put("together/.glowtable-lock", `${copies[0].pid}`);
    assert.match(glowtable("copy", "together", "--only", "scene"), /^0: .*for adder, overlap, scene to/);
    assert.equal(fs.existsSync(at("together/.glowtable-lock")), false);
  });

  test("a copy that runs out of room leaves each file whole", { skip: process.platform === "win32" }, () => {
    older("full", "--only", "scene");
    const before = new Map(snapshot("full"));
    const limited = ['ulimit -f 100; exec "$@"', "sh", process.execPath, join(root, "lib/cli.js"), "copy", at("full")];
    assert.notEqual(spawnSync("sh", ["-c", ...limited]).status, 0);
    for (const [file, bytes] of snapshot("full").filter(([name]) => !name.includes(".glowtable-")))
      assert.ok(before.get(file)?.equals(bytes) || built(file).equals(bytes), file);
    assert.ok(before.get("glowtable.js").equals(fs.readFileSync(at("full/glowtable.js"))));
    assert.doesNotMatch(glowtable("copy", "full"), /^1: |Kept/);
    assert.deepEqual(differing("full"), []);
    assert.deepEqual(
      filesUnder("full").filter((file) => file.includes(".glowtable-")),
      [".glowtable-files"],
    );
  });

  test("a file that was cut short is replaced, whichever release it is from", () => {
    for (const file of ["glowtable.js", "index.html"]) {
      releasedCopy(`cut ${file}`, "older/dist", file);
      const left = textOf(`cut ${file}`, file);
      const [, aside] = glowtable("copy", `cut ${file}`).match(/^0: .*What it left is now (\S+)\.\n$/s);
      assert.equal(textOf(`cut ${file}`, aside), left);
      assert.deepEqual(differing(`cut ${file}`), []);
    }
    fs.truncateSync(at("cut index.html/index.html"), 5000);
    fs.truncateSync(at("cut index.html/embed/stamps.js"), 0);
    assert.doesNotMatch(glowtable("copy", "cut index.html"), /^1: |Kept/);
    assert.deepEqual(differing("cut index.html"), []);
  });

  test("never mixes the scripts of two builds, and writes nothing if it would have to", () => {
    older("patched", "--only", "scene");
    fs.appendFileSync(at("patched/glowtable.js"), "// mine");
    assert.match(commandIn(at("older"), "copy", "patched", "--only", "scene"), /^0: .*Kept your own glowtable.js/s);
    older("unlisted", "--only", "scene");
    fs.rmSync(at("unlisted/.glowtable-files"));
    for (const [folder, refusal] of [
      ["patched", /^1: .*your changed glowtable.js/],
      ["unlisted", /^1: .*already has glowtable.js/],
    ]) {
      const before = snapshot(folder);
      assert.match(glowtable("copy", folder, "--only", "scene"), refusal);
      assert.deepEqual(snapshot(folder), before);
    }
  });

  test("figures link to index.html only while it is the essay", () => {
    const linksToIndex = () => {
      assert.equal(
        textOf("home/glowtable.js") === without("glowtable.js"),
        !/"index\.html"/.test(textOf("home/embed.html")),
      );
      return textOf("home/glowtable.js") !== without("glowtable.js");
    };
    put("home/index.html", "mine");
    put("home/essay.js", "mine");
    glowtable("copy", "home", "--only", "scene");
    assert.equal(linksToIndex(), false);
    fs.rmSync(at("home/essay.js"));
    for (const [page, isEssay] of [
      ["mine", false],
      [undefined, true],
      [`<!-- mine -->${built("index.html")}`, true],
      ["mine again", false],
    ]) {
      if (page) put("home/index.html", page);
      else fs.rmSync(at("home/index.html"));
      assert.match(glowtable("copy", "home"), /^0: /);
      assert.equal(linksToIndex(), isEssay);
      assert.equal(textOf("home/gallery.html").includes('name="without-essay"'), !isEssay);
      assert.equal(textOf("home/index.html"), page ?? String(built("index.html")));
    }
  });
});
