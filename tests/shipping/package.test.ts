import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, inject, test } from "vitest";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { COMPILER_FILE, LIBRARY_FILE, READER_FILE } from "../../web/src/designs/model-index.ts";
import { EXERCISES } from "../../web/src/exercises/catalog.ts";
import { answerFile, puzzleOf, rightMoves, seedOf } from "../support/exercises.ts";
import {
  LOOPBACK_URL,
  readFiles,
  startServer,
  temporaryFolder,
  writeFiles,
} from "../support/temporary.ts";

const { folder, command } = inject("installed");
const PACKAGE = join(folder, "node_modules/modmul-lab");

/** Options for a process that can find Node.js and no other program. */
function nodeAlone() {
  const bin = temporaryFolder();
  symlinkSync(process.execPath, join(bin, "node"));
  return { cwd: temporaryFolder(), env: { PATH: bin }, encoding: "utf8" };
}

test("the package holds the command and the site, each model once, and depends on nothing", () => {
  const packages = readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== ".");
  expect(packages).toEqual(["modmul-lab"]);
  const files = readFiles(PACKAGE, "base64");
  const others = Object.keys(files).filter((path) => !/^dist\/(cli|site)\//.test(path));
  expect(others.sort()).toEqual(["LICENSE", "README.md", "package.json"]);
  const models = Object.keys(files).filter((path) => path.endsWith(".wasm"));
  expect(models.length).toBeGreaterThanOrEqual(CATALOG.length);
  expect(new Set(models.map((path) => files[path])).size).toBe(models.length);
});

test("the site has every built model, where its index says", () => {
  const site = join(PACKAGE, "dist/site");
  const { files } = JSON.parse(readFileSync(join(site, "models.json"), "utf8"));
  const built = Object.keys(readFiles("wasm/models", "base64"))
    .filter((path) => /\.(wasm|json)$/.test(path) && basename(path) !== "catalog.json")
    .map((path) => `wasm/models/${path}`);
  const copies = files.filter(({ source }) => source.startsWith("wasm/"));
  expect(copies.map(({ source }) => source).sort()).toEqual([
    LIBRARY_FILE,
    COMPILER_FILE,
    ...built.sort(),
    READER_FILE,
  ]);
  for (const { source, url } of copies) {
    expect(readFileSync(join(site, url)).equals(readFileSync(source)), source).toBe(true);
  }
});

test.for(["arch2-1024", "strassen-8192", "fmlm3-toy"])("run works on %s", (id) => {
  const args = ["run", id, "--x", "21", "--y", "27", "--m", "29", "--json"];
  const { status, stdout, stderr } = spawnSync(command, args, nodeAlone());
  expect(status, stderr).toBe(0);
  const { result, r } = JSON.parse(stdout);
  expect((BigInt(result) * BigInt(r)) % 29n).toBe((21n * 27n) % 29n);
});

test("grade finds the faulty model of a bug hunt", async () => {
  const { id } = EXERCISES.find((exercise) => "bug" in exercise);
  const moves = rightMoves(await puzzleOf(id, seedOf(1)));
  const options = nodeAlone();
  const answers = answerFile(seedOf(1), "Student", { [id]: moves });
  writeFiles(options.cwd, { "answers.json": JSON.stringify(answers) });
  const { status, stdout, stderr } = spawnSync(command, ["grade", "answers.json"], options);
  expect(status, stderr).toBe(0);
  expect(parse(stdout, { columns: true })).toMatchObject([{ solved: "1" }]);
});

test("a course is written, checked and exported with Node.js alone", () => {
  const options = nodeAlone();
  for (const line of ["course new c --five-weeks", "course check c", "export site --course c"]) {
    const { status, stderr } = spawnSync(command, line.split(" "), options);
    expect(status, stderr).toBe(0);
  }
  expect(JSON.parse(readFileSync(join(options.cwd, "site/course.json"))).isOwn).toBe(true);
});

test("serve gives the site, and export writes the same files, twice over", async () => {
  const options = nodeAlone();
  const url = await startServer(command, ["serve", "--port", "0"], LOOPBACK_URL, options);
  expect(spawnSync(command, ["export", "site"], options).stdout).toContain("Wrote");
  expect(spawnSync(command, ["export", "site"], options).stdout).toContain("Updated");
  for (const file of ["index.html", "service-worker.js", "notices.html"]) {
    const served = await (await fetch(url + file)).text();
    expect(served).toBe(readFileSync(join(options.cwd, "site", file), "utf8"));
  }
});

test("the notices cover scripts, Workers, fonts, the service worker, the models and the command", () => {
  const site = readFileSync(join(PACKAGE, "dist/site/notices.html"), "utf8");
  for (const name of [
    "react",
    "comlink",
    "@fontsource-variable/inter",
    "Verilator",
    "Emscripten",
  ]) {
    expect(site).toContain(`<summary>${name} `);
  }
  expect(site).toContain("SIL OPEN FONT LICENSE");
  // Each Workbox package signs its code.
  const worker = readFileSync(join(PACKAGE, "dist/site/service-worker.js"), "utf8");
  const signed = worker.match(/(?<=workbox:)[a-z-]+/g);
  expect(signed).toContain("precaching");
  for (const name of signed) expect(site).toContain(`<summary>workbox-${name} `);
  const cli = readFileSync(join(PACKAGE, "dist/cli/third-party-notices.md"), "utf8");
  expect(cli).toContain("## commander");
});
