// Stands in for wasm-file.ts in single-file builds.
import coreData from "../generated/core.wasm?url&inline";
import formatsData from "../generated/formats.wasm?url&inline";

/** Decoded here, since a CSP may forbid fetching a data: URL. */
export async function readWasm(dataUrl: string): Promise<BufferSource> {
  return Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));
}

export const coreBytes = (): Promise<BufferSource> => readWasm(coreData);
export const formatsBytes = (): Promise<BufferSource> => readWasm(formatsData);
