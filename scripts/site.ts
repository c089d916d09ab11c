import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { build } from "vite";

const SUB_PATH = "/courses/crypto/lab/";

export interface Site {
  url: string;
  close(): void;
}

/** Builds the site into `outDir` and serves it on loopback, under a sub-path only. */
export async function serveBuiltSite(outDir: string): Promise<Site> {
  // Vitest sets NODE_ENV to "test", which would build React's development version.
  const environment = process.env.NODE_ENV;
  process.env.NODE_ENV = "production";
  await build({ configFile: "vite.config.ts", logLevel: "warn", build: { outDir } });
  process.env.NODE_ENV = environment ?? "production";

  const files = sirv(outDir);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close() };
}
