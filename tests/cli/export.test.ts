import { spawnSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SMALL_SITE, smallPackage } from "../support/cli.ts";
import { readFiles, temporaryFolder, writeFiles } from "../support/temporary.ts";

const RECORD = "modmul-export.json";
const NEXT_SITE = { "index.html": "<h1>The next site</h1>", "assets/index-2.js": "// two" };

function expectExport(folder, files) {
  expect(readFiles(folder)).toEqual({ ...files, [RECORD]: expect.any(String) });
}

function earlierExport() {
  const folder = temporaryFolder();
  expect(smallPackage().run("export", folder).status).toBe(0);
  return folder;
}

function expectRefusal(folder, cause) {
  const before = readFiles(folder);
  const { status, stdout, stderr } = smallPackage(NEXT_SITE).run("export", folder);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(readFiles(folder)).toEqual(before);
}

test("export makes the folder, and the folders above it", () => {
  const folder = join(temporaryFolder(), "my course", "lab");
  expect(smallPackage().run("export", folder).stdout).toContain("3 files");
  expectExport(folder, SMALL_SITE);
});

test("an earlier export is updated, and loses the files that are no longer part of the site", () => {
  const folder = earlierExport();
  writeFiles(folder, { ".DS_Store": "icons" });
  expect(smallPackage(NEXT_SITE).run("export", folder).stdout).toContain("Updated");
  expectExport(folder, { ...NEXT_SITE, ".DS_Store": "icons" });
});

test("an export that was interrupted between two files can be repeated", () => {
  const folder = earlierExport();
  writeFiles(folder, { "assets/index-2.js": NEXT_SITE["assets/index-2.js"] });
  expect(smallPackage(NEXT_SITE).run("export", folder).status).toBe(0);
  expectExport(folder, NEXT_SITE);
});

test.for(["thesis.tex", "index.html", ".git/HEAD", "assets/photo.jpg"])(
  "a folder that holds the user's %s is left alone, with or without an export in it",
  (path) => {
    const name = path.startsWith(".git") ? ".git" : path;
    expectRefusal(temporaryFolder({ [path]: "mine" }), name);
    const folder = earlierExport();
    writeFiles(folder, { [path]: "mine" });
    expectRefusal(folder, name);
  },
);

test.for(["{", '{"version": 2, "files": {}}'])("the record %s is refused and kept", (record) => {
  const folder = earlierExport();
  writeFiles(folder, { [RECORD]: record });
  expectRefusal(folder, "damaged or from a newer version");
});

test("an export that was killed in the middle of a file can be repeated", () => {
  const folder = earlierExport();
  writeFiles(folder, { "assets/index-2.js": "// two", ".modmul-0123456789ab.part": "<h1>The n" });
  expect(smallPackage(NEXT_SITE).run("export", folder).status).toBe(0);
  expectExport(folder, NEXT_SITE);
});

test("an export that ran out of room can be repeated", () => {
  const site = { ...NEXT_SITE, "assets/large.wasm": "0".repeat(5000) };
  const [folder, { script, run }] = [earlierExport(), smallPackage(site)];
  const limited = ["-c", 'ulimit -f 1; "$@"', "bash", process.execPath, script, "export", folder];
  expect(spawnSync("bash", limited).status).toBe(2);
  expect(readFiles(folder)).toMatchObject(SMALL_SITE);
  expect(run("export", folder).status).toBe(0);
  expectExport(folder, site);
});

test("export writes through no link", () => {
  const [folder, elsewhere] = [earlierExport(), temporaryFolder()];
  rmSync(join(folder, "assets"), { recursive: true });
  symlinkSync(elsewhere, join(folder, "assets"), "junction");
  expectRefusal(folder, "holds assets");
  expect(readFiles(elsewhere)).toEqual({});
});

test.for([
  ["package.json", "is a file"],
  ["package.json/site", "Cannot export to package.json/site"],
  ["", "name is empty"],
])("export to %j is bad input", ([target, cause]) => {
  const { status, stderr } = smallPackage().run("export", target);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});

test("without a built site, export says how to build it", () => {
  const { status, stderr } = smallPackage({}).run("export", temporaryFolder());
  expect(status).toBe(2);
  expect(stderr).toContain("npm run build");
});
