import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { temporaryFolder, writeFiles } from "./temporary.ts";

/** Runs the built command, from a folder that is not the checkout. */
export function modmul(...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve("dist/cli/modmul.js"), ...args],
    { encoding: "utf8", cwd: tmpdir(), maxBuffer: 2 ** 28 },
  );
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export const SMALL_SITE = {
  "index.html": "<h1>The site</h1>",
  "assets/index-1.js": "// one",
  "assets/toy-1.wasm": "a model",
};

/** The built command beside a stand-in for the site, which takes too long to build here. */
export function smallPackage(site = SMALL_SITE) {
  const root = temporaryFolder({ "package.json": '{"type": "module"}' });
  cpSync("dist/cli", join(root, "dist/cli"), { recursive: true });
  symlinkSync(resolve("wasm"), join(root, "wasm"), "junction");
  writeFiles(join(root, "dist/site"), site);
  const script = join(root, "dist/cli/modmul.js");
  const run = (...args) =>
    spawnSync(process.execPath, [script, ...args], { encoding: "utf8", cwd: root });
  return { root, script, run };
}
