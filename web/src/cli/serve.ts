import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import sirv from "sirv";
import { COURSE_FILE } from "../course/paths.ts";
import { InputError } from "../input/errors.ts";
import { quoted } from "../math/format-number.ts";

export interface ServeOptions {
  host: string;
  port: number;
}

/** Gives the text of `course.json` as it is now. */
type Preview = () => Promise<string>;

async function sendCourse(
  preview: Preview,
  { headers }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const text = await preview();
  const ETag = `"${createHash("sha256").update(text).digest("hex")}"`;
  const isKnown = headers["if-none-match"] === ETag;
  response.writeHead(isKnown ? 304 : 200, { ETag, "Content-Type": "application/json" }).end(text);
}

function siteListener(folder: string, preview: Preview | undefined): RequestListener {
  // `dev` looks at the disk for every request, so the site may be rebuilt while it is served.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // The site asks for no ranges, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (preview && request.url === `/${COURSE_FILE}`) {
      // A file may vanish while it is saved, and the page asks again at once.
      sendCourse(preview, request, response).catch(() => response.writeHead(503).end());
      return;
    }
    files(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    });
  };
}

function listenError({ host, port }: ServeOptions, error: NodeJS.ErrnoException): InputError {
  const otherPort = "Choose another with --port, or any free one with --port 0.";
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} on ${host} is already in use. ${otherPort}`,
    EACCES: `You may not use port ${port}. ${otherPort}`,
    EADDRNOTAVAIL: `${quoted(host)} is not an address of this computer.`,
    ENOTFOUND: `There is no host named ${quoted(host)}.`,
  };
  return new InputError(causes[error.code ?? ""] ?? `Cannot listen on ${host}: ${error.message}.`);
}

function outwardAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

export function greeting({ address, port }: AddressInfo): string {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const isLoopback = address === "::1" || address.startsWith("127.");
  const hosts = isEverywhere ? ["127.0.0.1", ...outwardAddresses()] : [address];
  const reach = isLoopback
    ? "Only this computer can reach it."
    : "Other computers can reach it, but over plain HTTP they cannot store it for offline use.";
  return `Modmul Lab is at ${hosts.map(urlOf).join(" and ")}\n${reach} Press Ctrl+C to stop.`;
}

export async function serve(
  folder: string,
  options: ServeOptions,
  preview?: Preview,
): Promise<void> {
  const server = createServer(siteListener(folder, preview));
  await once(server.listen(options.port, options.host), "listening").catch((error) => {
    throw listenError(options, error);
  });
  console.log(greeting(server.address() as AddressInfo));
}
