const RETRY_AFTER_MS = [300, 1500];

async function download(address: string, attempt = 0): Promise<BufferSource> {
  try {
    // Not compiled while streaming, which fails on hosts that send the wrong MIME type.
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the download gave HTTP ${response.status} for ${address}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    // Development servers and sign-in pages answer any address with HTML.
    if (bytes[0] !== 0) throw new Error(`the server sent something other than WebAssembly for ${address}`);
    return bytes;
  } catch (error) {
    if (attempt === RETRY_AFTER_MS.length) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS[attempt]));
    return download(address, attempt + 1);
  }
}

/** A module's bytes, from wherever the bundler put them. */
export async function readWasm(address: string): Promise<BufferSource> {
  // Decoded here, since a CSP may forbid fetching a data: URL.
  if (address.startsWith("data:")) return Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  // getBuiltinModule, because bundlers for the browser stumble over an import of node:fs.
  const files = address.startsWith("file:") && globalThis.process?.getBuiltinModule("node:fs/promises");
  return files ? new Uint8Array(await files.readFile(new URL(address))) : download(address);
}
