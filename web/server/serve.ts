import { createServer, type Server } from "node:http";
import compression from "@polka/compression";
import sirv from "sirv";

/** Serves one folder, and nothing outside it. */
export function serve(folder: string, port: number, host: string): Promise<Server> {
  const compress = compression({ mimes: /text|javascript|json|wasm|svg/ });
  // In dev mode sirv looks at the disk on each request, so a rebuild shows without a restart.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => compress(request, response, () => files(request, response)));
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, host, () => resolve(server)));
}
