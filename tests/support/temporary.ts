// Folders and servers that last as long as one test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Holds `files`, by path, and is removed when the test ends. */
export function temporaryFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "modmul-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function temporaryFile(name, content = "") {
  return join(temporaryFolder({ [name]: content }), name);
}

/** The content of every file below `folder`, by path. */
export function readFiles(folder, encoding = "utf8") {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path), readFileSync(path, encoding)]),
  );
}

/** Runs a server until the test ends. Resolves to the match, once its output matches `ready`. */
export function startServer(command, args, ready, options = {}) {
  const server = spawn(command, args, options);
  onTestFinished(async () => {
    if (server.kill()) await once(server, "exit");
  });
  return new Promise((resolve, reject) => {
    let output = "";
    const read = (data) => {
      output += stripVTControlCharacters(String(data));
      const match = ready.exec(output);
      if (match) resolve(match[0]);
    };
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("error", reject);
    server.on("close", () => reject(new Error(`${command} stopped:\n${output}`)));
  });
}

export const LOOPBACK_URL = /http:\/\/127\.0\.0\.1:\d+\//;
