import { spawnSync } from "node:child_process";
import semver from "semver";
import { expect, test } from "vitest";
import { engines } from "../../package.json";
import { packages } from "../../package-lock.json";

const VERSIONS = [
  "20.18.3",
  "20.19.0",
  "21.7.3",
  "22.11.0",
  "22.12.0",
  "23.11.0",
  "24.0.0",
  "25.1.0",
];

test.for(VERSIONS)("Node.js %s is taken exactly if every dependency takes it", (version) => {
  const ranges = Object.entries(packages)
    .filter(([path, { optional }]) => path !== "" && !optional)
    .map(([, entry]) => entry.engines?.node ?? "*");
  const isSupported = ranges.every((range) => semver.satisfies(version, range));
  expect(semver.satisfies(version, engines.node)).toBe(isSupported);

  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const script = `${pretend}; import("./scripts/node-version.js")`;
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], { encoding: "utf8" });
  expect(status, stderr).toBe(isSupported ? 0 : 1);
});
