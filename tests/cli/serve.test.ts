import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { greeting } from "../../web/src/cli/serve.ts";
import { SMALL_SITE, smallPackage } from "../support/cli.ts";
import { LOOPBACK_URL, startServer, writeFiles } from "../support/temporary.ts";

async function served() {
  const installed = smallPackage();
  const args = [installed.script, "serve", "--port", "0"];
  return { ...installed, url: await startServer(process.execPath, args, LOOPBACK_URL) };
}

/** Sends `path` as it stands, where `fetch` would tidy it first. */
async function statusOf(url, path) {
  const [response] = await once(get(url, { path }), "response");
  return response.resume().statusCode;
}

test("serve binds to loopback, and gives the site's files with their types", async () => {
  const { url, root } = await served();
  expect(await (await fetch(url)).text()).toBe(SMALL_SITE["index.html"]);
  const model = await fetch(`${url}assets/toy-1.wasm`);
  expect(model.headers.get("Content-Type")).toBe("application/wasm");

  writeFiles(join(root, "dist/site"), { "index.html": "Rebuilt" });
  expect(await (await fetch(url)).text()).toBe("Rebuilt");
});

test("serve gives nothing outside the site, and outlives bad requests", async () => {
  const { url, root } = await served();
  writeFiles(root, { "dist/site-notes.txt": "not part of the site" });
  for (const path of [
    "/../../package.json",
    "/%2e%2e/cli/modmul.js",
    "/..%2fcli%2fmodmul.js",
    "/assets/../../site-notes.txt",
    "/assets/",
    "/%",
    "/index.html%00",
    `/${"a".repeat(5000)}`,
  ]) {
    expect([path, await statusOf(url, path)]).toEqual([path, 404]);
  }
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
  expect((await fetch(url, { headers: { Range: "bytes=5-2" } })).status).toBe(200);
});

test("serve says when its port is taken", async () => {
  const { url, run } = await served();
  const { port } = new URL(url);
  const { status, stderr } = run("serve", "--port", port);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^error: Port ${port} .* already in use.*--port.*\n$`));
});

test.for([
  ["--port", "65536", "at most 65535"],
  ["--port", "http", "whole number"],
  ["--host", "", "a name or an address"],
])("serve %s %j is bad input", ([option, value, cause]) => {
  const { status, stderr } = smallPackage().run("serve", option, value);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});

test.for([
  ["::1", /http:\/\/\[::1\]:80\/\nOnly this computer/],
  ["0.0.0.0", /http:\/\/127\.0\.0\.1:80\/.*\nOther computers.*offline/],
])("on %s, serve says who can reach it", ([address, words]) => {
  expect(greeting({ address, port: 80 })).toMatch(words);
});
