import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { temporaryFolder, writeFiles } from "./folders.ts";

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
