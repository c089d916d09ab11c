// Other people's web servers, on loopback, each giving the address of the exported site.
import { once } from "node:events";
import { createServer } from "node:net";
import { delimiter } from "node:path";
import { inject } from "vitest";
import which from "which";
import { LOOPBACK_URL, startServer, temporaryFolder } from "./temporary.ts";

const { webRoot, sitePath } = inject("installed");

export function requireProgram(...names) {
  const path = `${process.env.PATH}${delimiter}/usr/sbin`;
  const found = names.map((name) => which.sync(name, { path, nothrow: true })).find(Boolean);
  if (!found) throw new Error(`This test needs ${names.join(" or ")}, which is not installed.`);
  return found;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** As before version 1.21, it knows no type for `.wasm`. */
export async function nginx() {
  const port = await freePort();
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const configuration = `
    daemon off;
    master_process off;
    pid nginx.pid;
    error_log stderr notice;
    events {}
    http {
      access_log off;
      ${temporaryPaths.map((name) => `${name}_temp_path ${name};`).join("\n")}
      types { text/html html; text/css css; application/javascript js; image/svg+xml svg; }
      default_type application/octet-stream;
      server { listen 127.0.0.1:${port}; root "${webRoot}"; }
    }`;
  const prefix = temporaryFolder({ "nginx.conf": configuration });
  const args = ["-p", prefix, "-c", "nginx.conf", "-e", "stderr"];
  await startServer(requireProgram("nginx"), args, /event method/);
  return new URL(sitePath, `http://127.0.0.1:${port}`).href;
}

export async function python() {
  const args = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", webRoot];
  return new URL(sitePath, await startServer(requireProgram("python3"), args, LOOPBACK_URL)).href;
}
