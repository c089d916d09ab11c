import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { readFiles, temporaryFolder } from "../support/temporary.ts";

const SCRIPT = resolve("dist/cli/modmul.js");
const TOY = "modmul run arch2-toy --x 21 --y 27";
const EARLIER = "cycle,phase,state_q\n0,load,Idle\n";

/** Runs a shell's line in a folder of `files`. */
function shell(line, files = {}) {
  const cwd = temporaryFolder(files);
  const script = `modmul() { "$0" "${SCRIPT}" "$@"; }; ${line}`;
  const ended = spawnSync("bash", ["-c", script, process.execPath], { cwd, encoding: "utf8" });
  return { ...ended, cwd, files: readFiles(cwd) };
}

test.for([
  ["--m @m.txt --csv m.txt", "which this command reads"],
  ["--m @m.txt --csv ./m.txt --force", "which this command reads"],
  ["--m 0x@m.txt --svg m.txt --force", "which this command reads"],
  ["--m 29 --set m.txt --vcd m.txt", "which this command reads"],
  ["--m 29 --vcd o --csv ./o", "--vcd and --csv would both write"],
  ["--m 29 --vcd - --csv -", "--vcd and --csv would both write"],
  ["--m 29 --vcd - --json", "would both write to the standard output"],
  ["--m 29 --vcd new.vcd --csv cases.csv", "not an earlier output of --csv"],
  ["--m 29 --vcd earlier.csv", "not an earlier output of --vcd"],
  ["--m 29 --vcd new.vcd --csv absent/o.csv", "Cannot write absent/o.csv: no such file"],
  ["--m 29 --csv ''", "empty file name"],
])("%s is refused, and nothing is written", ([options, cause]) => {
  const files = { "m.txt": "29\n", "cases.csv": "x,y,m\n1,2,3\n", "earlier.csv": EARLIER };
  const ended = shell(`${TOY} ${options}`, files);
  expect(ended).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(ended.files).toEqual(files);
});

test.for(["ln", "ln -s"])("an input is known under the name that %s gives it", (link) => {
  const line = `${link} m.txt other; ${TOY} --m @m.txt --csv other --force`;
  expect(shell(line, { "m.txt": "29" })).toMatchObject({ status: 2, files: { "m.txt": "29" } });
});

test.for(["arch2-toy --m 29", "ntt16-radix2-toy"])("%s replaces its own earlier files", (model) => {
  const run = (x) => `modmul run ${model} --x ${x} --y 27 --vcd v --csv c --svg s`;
  const twice = shell(`${run(3)} && ${run(21)}`);
  expect(twice.status).toBe(0);
  expect(twice.files).toEqual(shell(run(21)).files);
});

test("--force replaces any other file, through its link and with its mode", () => {
  const line = `chmod 600 mine; ln -s mine link; ${TOY} --m 29 --csv link --force`;
  const { cwd, files } = shell(line, { mine: "notes" });
  expect(files).toEqual({ mine: expect.stringMatching(/^cycle,phase,/) });
  expect(fs.statSync(join(cwd, "link")).mode & 0o777).toBe(0o600);
});

test("a write that fails leaves the old file, and nothing else", () => {
  const line = `ulimit -f 1; ${TOY} --m 29 --csv o.csv`;
  const { status, stderr, files } = shell(line, { "o.csv": EARLIER });
  expect([status, stderr]).toEqual([2, "error: Cannot write o.csv: file too large.\n"]);
  expect(files).toEqual({ "o.csv": EARLIER });
});

test("a write that is interrupted leaves the old file, and nothing else", async () => {
  const cwd = temporaryFolder({ "o.csv": EARLIER });
  const args = "run tenca-koc-2048 --x 2^2000 --y 3^1000 --m 2^2047+1 --csv o.csv".split(" ");
  const watcher = fs.watch(cwd);
  const child = spawn(process.execPath, [SCRIPT, ...args], { cwd });
  watcher.once("change", () => child.kill("SIGINT"));
  const [, signal] = await once(child, "exit").finally(() => watcher.close());
  expect(signal).toBe("SIGINT");
  expect(readFiles(cwd)).toEqual({ "o.csv": EARLIER });
});

test("- is the standard output, and the report then goes to the standard error", () => {
  const { stdout, stderr, files } = shell(`${TOY} --m 29 --vcd -`);
  expect(files).toEqual({});
  expect(stdout).toBe(shell(`${TOY} --m 29 --vcd o`).files.o);
  expect(stderr).toMatch(/^match +yes$/m);
});

test("devices are written to as they are", () => {
  const { files } = shell(`${TOY} --m 29 --vcd /dev/null --svg /dev/null --csv /dev/stdout > o`);
  expect(files).toEqual({ o: expect.stringMatching(/^cycle,phase,.*\nmatch +yes\n/s) });
});

test.for([`${TOY} --m 29`, "modmul list", "modmul --help", "modmul check arch2-toy c"])(
  "%s says in one line that the standard output is full",
  (command) => {
    expect(shell(`${command} > /dev/full`, { c: "x,y,m,expect\n0x1,0x2,0x3,0x2" })).toMatchObject({
      status: 2,
      stderr: "error: Cannot write to the standard output: no space left on device.\n",
    });
  },
);

test("a standard output that takes only a part is an error too", () => {
  expect(shell("ulimit -f 1; modmul list > o").stderr).toContain("file too large");
});

test("a closed pipe stops a check, which is then no pass", () => {
  // Together these would take hours.
  const cases = `x,e,m\n${"2,3,29\n".repeat(2000)}${"2,2^399999-1,29\n".repeat(2000)}`;
  const line = "set -o pipefail; modmul check arch2-toy c --json 2>&1 | head -n 4";
  expect(shell(line, { c: cases }).status).toBe(2);
  const early = shell("set -o pipefail; modmul signals arch2-4096 | head -n 1");
  expect(early).toMatchObject({ status: 0, stderr: "" });
});
