// Lets `npm start` and `npm test` work in a fresh clone. It runs before any dependency exists.
import "./node-version.js";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/**
 * @param {string} path
 * @returns {number} 0 if there is no such file
 */
function modifiedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  console.error("Installing the dependencies with npm ci.");
  const { status } = spawnSync("npm ci --include=dev", { shell: true, stdio: "inherit" });
  process.exit(status ?? 1);
}
