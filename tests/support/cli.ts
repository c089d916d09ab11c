import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { temporaryFolder } from "./folders.ts";

/** Runs the built command, from a folder that is not the checkout. */
export function modmul(...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve("dist/cli/modmul.js"), ...args],
    { encoding: "utf8", cwd: tmpdir(), maxBuffer: 2 ** 28 },
  );
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export function temporaryFile(name, content = "") {
  return join(temporaryFolder({ [name]: content }), name);
}
