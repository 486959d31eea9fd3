import { createServer, type Server, type ServerResponse } from "node:http";
import compression from "@polka/compression";
import sirv from "sirv";

// Lets a page on another origin load the elements. The site holds nothing private.
const setHeaders = (response: ServerResponse): void => void response.setHeader("Access-Control-Allow-Origin", "*");

/** Serves one folder, and nothing outside it. */
export function serve(folder: string, port: number, host: string): Promise<Server> {
  const compress = compression({ mimes: /text|javascript|json|wasm|svg/ });
  // In dev mode sirv looks at the disk on each request, so a rebuild shows without a restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  const server = createServer((request, response) => compress(request, response, () => files(request, response)));
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, host, () => resolve(server)));
}
