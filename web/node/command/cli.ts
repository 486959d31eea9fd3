#!/usr/bin/env node
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { siteFolder } from "../../share/snippets.js";
import { figuresNamed, MOVED_ESSAY, planCopy } from "./contents.js";
import { copySite } from "./copy.js";
import { lockUntilExit } from "./lock.js";
import { bytesAt, EarlierCopies } from "./record.js";
import { serve } from "./serve.js";

const USUAL_PORT = 8320;
const HELP = `Usage:
  glowtable [--port N] [--host]   Serve the site
  glowtable copy DIR              Copy the site and the embed files to DIR, for any static host

Options:
  --port N        The port, or 0 for any free one. Without it: ${USUAL_PORT}, or a free one if that is taken
  --host          Serve everyone on this network, such as a classroom, and not only this computer
  --only NAMES    Copy only what these figures load, as in --only scene,overlap. What DIR already holds is updated too
  --site ADDRESS  The address that DIR will have. With it, a link to a page shows a picture in chats
  -v, --version   Show the version
  -h, --help      Show this text`;

const home = join(fileURLToPath(import.meta.url), "../..");
const site = join(home, "dist");

async function serveSite(portText: string | undefined, everyone: boolean): Promise<void> {
  if (portText !== undefined && !(/^\d+$/.test(portText) && Number(portText) <= 65_535)) {
    throw new Error(`--port takes a number from 0 to 65535, not "${portText}".`);
  }
  const host = everyone ? "0.0.0.0" : "127.0.0.1";
  const server = await serve(site, Number(portText ?? USUAL_PORT), host).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (portText !== undefined) throw new Error(`Port ${portText} is in use. Choose another with --port.`);
    return serve(site, 0, host);
  });
  const { port } = server.address() as AddressInfo;
  console.log(`Glowtable is at http://127.0.0.1:${port}/`);
  for (const network of everyone ? Object.values(networkInterfaces()).flat() : []) {
    if (network?.family === "IPv4" && !network.internal)
      console.log(`On this network: http://${network.address}:${port}/`);
  }
}

async function copy(folder: string, names?: string, typed?: string): Promise<void> {
  const address = typed === undefined ? undefined : siteFolder(typed)?.href;
  if (typed !== undefined && !address)
    throw new Error(`--site takes an address such as https://example.org/glowtable/, not "${typed}".`);
  const only = names === undefined ? undefined : figuresNamed(home, names);
  if (bytesAt(folder)) throw new Error(`${folder} is a file. copy takes a folder.`);
  await lockUntilExit(folder);
  const earlier = new EarlierCopies(folder);
  const { contents, figures, hasEssay } = planCopy(home, { only, site: address }, earlier);
  const { kept, moved } = copySite(contents, earlier);
  const copied = figures ? `${contents.size - kept.length} files for ${figures.join(", ")}` : "the site";
  console.log(`Copied ${copied} to ${resolve(folder)}`);
  if (only !== undefined && !figures) console.log("The folder held the whole site, so all of it was updated.");
  for (const [file, to] of moved) console.log(`An earlier copy stopped at ${file}. What it left is now ${to}.`);
  for (const file of kept) console.log(`Kept your own ${file}. To get Glowtable's, move it away and copy again.`);
  if (!figures && !hasEssay)
    console.log(`Since index.html is not the essay, figures do not link to it. The essay is ${MOVED_ESSAY}.`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string" },
      host: { type: "boolean" },
      only: { type: "string", multiple: true },
      site: { type: "string" },
      version: { type: "boolean", short: "v" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, folder, ...extra] = positionals;
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(join(home, "package.json"), "utf8")).version);
  if (command === undefined && (values.only || values.site)) throw new Error("--only and --site go with copy DIR.");
  if (command === undefined) return serveSite(values.port, Boolean(values.host));
  if (command !== "copy") throw new Error(`There is no command "${command}".`);
  if (!folder || extra.length > 0)
    throw new Error(`copy takes one folder.${values.only ? " Put no spaces between the names after --only." : ""}`);
  await copy(folder, values.only?.join(), values.site);
}

main().catch((error: Error) => {
  console.error(`glowtable: ${error.message}\nRun glowtable --help for usage.`);
  process.exitCode = 1;
});
