import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv, { type RequestHandler } from "sirv";
import { build } from "vite";

const SUB_PATH = "/courses/crypto/lab/";

export interface Site {
  url: string;
  close(): void;
}

/**
 * Serves on loopback each folder under its path, which ends in a slash. `folders` is read for
 * every request, so a test can change it. The `url` is that of the first.
 */
export async function serveFolders(folders: Record<string, string>): Promise<Site> {
  const servers = new Map<string, RequestHandler>();
  const server = createServer((request, response) => {
    const url = request.url ?? "";
    const [path, folder] =
      Object.entries(folders).findLast(([start]) => url.startsWith(start)) ?? [];
    if (!path || !folder) {
      response.writeHead(404).end();
      return;
    }
    request.url = url.slice(path.length - 1);
    // A test may remove a folder while a file of it is being opened, which sirv does not catch.
    response.on("pipe", (file) => file.on("error", () => response.destroy()));
    if (!servers.has(folder)) servers.set(folder, sirv(folder));
    servers.get(folder)?.(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${Object.keys(folders)[0]}`, close };
}

export async function buildSite(outDir: string): Promise<void> {
  // Vitest sets NODE_ENV to "test", which would build React's development version.
  const environment = process.env.NODE_ENV;
  process.env.NODE_ENV = "production";
  await build({ configFile: "vite.config.ts", logLevel: "warn", build: { outDir } });
  process.env.NODE_ENV = environment ?? "production";
}

/** Serves a built site on loopback, under a sub-path only. */
export function serveSite(folder: string): Promise<Site> {
  return serveFolders({ [SUB_PATH]: folder });
}

export async function serveBuiltSite(outDir: string): Promise<Site> {
  await buildSite(outDir);
  return serveSite(outDir);
}
