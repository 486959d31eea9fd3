// Where the modules' bytes come from. Single-file builds swap this for wasm-inline.ts.
import coreUrl from "../generated/core.wasm?url";
import formatsUrl from "../generated/formats.wasm?url";

export async function readWasm(address: string): Promise<BufferSource> {
  const url = new URL(address, import.meta.url);
  // getBuiltinModule, because bundlers for the browser stumble over an import of node:fs.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule("node:fs/promises");
  if (files) return new Uint8Array(await files.readFile(url));
  // Not compiled while streaming, which fails on hosts that send the wrong MIME type.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the download gave HTTP ${response.status}`);
  return response.arrayBuffer();
}

export const coreBytes = (): Promise<BufferSource> => readWasm(coreUrl);
export const formatsBytes = (): Promise<BufferSource> => readWasm(formatsUrl);
