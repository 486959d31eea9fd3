// A course site with Moodle's habits, which serves a SCORM package on loopback.
import { createServer } from "node:http";
import { hostPage } from "../support.js";

/**
 * Runs in the player's page, which has its own copy of the record. A commit posts only what has changed, counts it as
 * sent beforehand, and says "true" whatever became of it. A second LMSInitialize starts the lists again from the
 * launch, or throws if an objective has been added since.
 */
function runTime(launched, session) {
  const posted = { ...launched };
  const isList = (name) => /^cmi\.(objectives|interactions)\./.test(name);
  const part = (values, lists) => Object.entries(values).filter(([name]) => isList(name) === lists);
  let [cmi, isOpen, error] = [{}, false, "0"];
  const countOf = (list) => new Set(Object.keys(cmi).flatMap((name) => name.match(`^${list}\\.\\d+`) ?? [])).size;
  const whileOpen =
    (call, refusal) =>
    (...values) => {
      error = isOpen ? "0" : "301";
      return isOpen ? call(...values) : refusal;
    };
  const commit = () => {
    const changes = Object.entries(cmi).filter(([name, value]) => posted[name] !== value);
    Object.assign(posted, Object.fromEntries(changes));
    const request = new XMLHttpRequest();
    request.open("POST", `/commit?${session}`, false);
    try {
      request.send(JSON.stringify(Object.fromEntries(changes)));
    } catch {
      navigator.sendBeacon(`/commit?${session}`, JSON.stringify(Object.fromEntries(changes)));
    }
    return "true";
  };
  window.API = {
    LMSInitialize() {
      if (Object.keys(posted).some((name) => name.includes("objectives") && !(name in launched))) throw new TypeError();
      cmi = Object.fromEntries([...part(posted, false), ...part(launched, true)]);
      error = isOpen ? "101" : "0";
      isOpen = true;
      return `${error === "0"}`;
    },
    LMSGetValue: whileOpen(
      (name) => (name.endsWith("._count") ? `${countOf(name.slice(0, -7))}` : (cmi[name] ?? "")),
      "",
    ),
    LMSSetValue: whileOpen((name, value) => Object.assign(cmi, { [name]: `${value}` }) && "true", "false"),
    LMSCommit: whileOpen(commit, "false"),
    LMSFinish: whileOpen(() => {
      isOpen = false;
      return commit();
    }, "false"),
    LMSGetLastError: () => error,
  };
}

const TYPES = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };

/** @param files The package's, by name. */
export async function startStandIn(files) {
  const site = {
    files,
    /** What its database holds for the one student. */
    record: {},
    /** Every mark that it has ever stored, in order. */
    marks: [],
    isDown: false,
    /** Opening the player logs in. A page from an earlier login can no longer commit. */
    login: { key: 1, isValid: true },
    expireLogin() {
      site.login = { key: site.login.key + 1, isValid: false };
    },
  };
  async function commit(request, response, session) {
    const changes = JSON.parse((await request.toArray()).join(""));
    if (site.login.isValid && session === `${site.login.key}`) {
      Object.assign(site.record, changes);
      if ("cmi.core.score.raw" in changes) site.marks.push(Number(changes["cmi.core.score.raw"]));
    }
    response.end();
  }
  function player(response) {
    site.login.isValid = true;
    const launched = { "cmi.core.student_id": "s-1", "cmi.core.student_name": "Student, One", ...site.record };
    // The frame's place and size are those of Moodle's default player at 1366 x 768.
    const frame = `<iframe src="/package/classroom.html" style="position:absolute;left:559px;top:253px;width:714px;height:666px;border:0"></iframe>`;
    response.setHeader("content-type", "text/html");
    response.end(hostPage(frame, `<script>(${runTime})(${JSON.stringify(launched)}, ${site.login.key})</script>`));
  }
  const server = createServer((request, response) => {
    const [path, query] = request.url.split("?");
    const file = site.files[path.replace("/package/", "")];
    if (site.isDown) request.destroy();
    else if (path === "/commit") commit(request, response, query).catch(() => {});
    else if (path === "/player") player(response);
    else if (!file) response.writeHead(404).end();
    else if (!site.login.isValid) response.writeHead(303, { location: "/login" }).end();
    else response.writeHead(200, { "content-type": TYPES[path.split(".").pop()] ?? "image/png" }).end(file);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
