// What `-G` and `--rtl` do before they compile. `tests/compiling` has the rest.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { canRunCompiler } from "../../web/src/compiler/support.ts";
import { modmul } from "../support/cli.ts";
import { temporaryFile } from "../support/temporary.ts";

const RUN = ["run", "arch2-toy", "--x", "21", "--y", "27", "--m", "29"];
const PE = readFileSync("rtl/word-serial/speculative_pe.sv", "utf8");

test("a Node.js that is too old for the compiler is told which it needs", () => {
  const ageing = canRunCompiler()
    ? ["--import", "data:text/javascript,WebAssembly.validate=()=>false"]
    : [];
  const command = [...ageing, "dist/cli/modmul.js", ...RUN, "-G", "N=8"];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: -G and --rtl compile RTL, which needs Node\.js 24\.16 or later/);
});

test.for([
  [["-G", "N=1000000000"], "N must be from 2 to 8192, not 1000000000."],
  [["-G", "N=3"], "N is 3 and W is 2, but N must be at least 2W"],
  [["-G", "N=8000"], "That is 4001 words, and the limit is 520."],
  [["-G", "n=8"], 'arch2-toy has no parameter "n" to set. It takes N, W.'],
  [["-G", "N"], '-G takes NAME=VALUE, such as -G N=384, not "N".'],
  [["-G", "N=8", "-G", "N=9"], "-G gives N twice."],
  [["-G", "N=8; help"], "N is not a number."],
  [["--rtl", "mine.sv"], "arch2-toy has no source named mine.sv. It has host_pkg.sv,"],
  [["--rtl", "arch2.sv"], "Cannot read arch2.sv: no such file or directory."],
])("%j is refused", ([options, message]) => {
  const { status, stderr } = modmul(...RUN, ...options);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test("what changes nothing runs the built model, on any Node.js", () => {
  const saved = temporaryFile("speculative_pe.sv", `\ufeff${PE.replaceAll("\n", "\r\n")}`);
  expect(modmul(...RUN, "-GN=5", "--rtl", saved).stdout).toBe(modmul(...RUN).stdout);
});

test("an output never replaces a file of --rtl", () => {
  const saved = temporaryFile("speculative_pe.sv", PE);
  expect(modmul(...RUN, "--rtl", saved, "--csv", saved, "--force").status).toBe(2);
  expect(readFileSync(saved, "utf8")).toBe(PE);
});
