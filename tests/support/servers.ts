import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";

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
