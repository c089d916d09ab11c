// The commands with `-G` and `--rtl`. They fail on a Node.js that cannot run the compiler.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { modPow } from "../../web/src/math/modular.ts";
import { modmul } from "../support/cli.ts";
import { temporaryFile } from "../support/temporary.ts";

const P384 = 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n;
const SIZE = ["arch2-1024", "-G", "N=384", "-G", "W=32"];
const TOY = ["arch2-toy", "--x", "23", "--y", "27", "--m", "31"];
const PE = "speculative_pe.sv";

function edited(file, old, text) {
  const stock = readFileSync(`rtl/word-serial/${file}`, "utf8");
  expect(stock).toContain(old);
  return temporaryFile(basename(file), stock.replaceAll(old, text));
}

test("run takes another size", () => {
  const { status, stderr, json } = modmul(
    "run",
    ...SIZE,
    "--x",
    "3",
    "--y",
    "5",
    "--m",
    `${P384}`,
    "--json",
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(json()).toMatchObject({
    match: true,
    cycles: { compute: 396 },
    r: `0x1${"0".repeat(96)}`,
  });
  expect((BigInt(json().result) << 384n) % P384).toBe(15n);
});

test("exp, signals, vectors and check follow it", () => {
  const power = modmul("exp", ...SIZE, "--x", "3", "--e", "65537", "--m", `${P384}`, "--json");
  expect(BigInt(power.json().result)).toBe(modPow(3n, 65537n, P384));
  const signals = modmul("signals", ...SIZE, "--json").json();
  expect(signals).toContainEqual({ name: "pe[11].core.low_q", width: 31, kind: "register" });

  const vectors = modmul("vectors", ...SIZE).stdout;
  expect(vectors).toContain("arch2-1024 (N=384, W=32), seed 1");
  const checked = modmul("check", ...SIZE, temporaryFile("cases.hex", vectors), "--json");
  expect([checked.status, checked.json().passed]).toEqual([0, 114]);
});

test("a wrong edit exits 1 with its first divergence", () => {
  const { status, stdout } = modmul("run", ...TOY, "--rtl", edited(PE, " + (W + 2)'(carry_i)", ""));
  expect(status).toBe(1);
  expect(stdout).toContain("arch2-toy (edited RTL)");
  expect(stdout).toContain("in cycle 6, pe_d.core.word_o");
});

test("errors and warnings name the user's file, line and column", () => {
  const broken = edited(PE, "even_d + 3'd1", "evn_d + 3'd1");
  const refusal = modmul("run", ...TOY, "--rtl", broken);
  expect(refusal.status).toBe(2);
  expect(refusal.stderr).toContain(`error: ${broken}:39:18: Nothing named 'evn_d' is declared`);

  const latched = edited(PE, "assign xy = x_i ? y_i : '0;", "always_comb if (x_i) xy = y_i;");
  expect(modmul("run", ...TOY, "--rtl", latched).stderr).toMatch(
    /^warning: .*speculative_pe\.sv:35:\d+: \S+xy is a latch[^\n]*\n$/,
  );
});

test("a renamed signal leaves its steps unchecked, and says so", () => {
  const renamed = ["--rtl", edited("final_subtract.sv", "difference_word", "gap")];
  const { status, json } = modmul("run", ...TOY, ...renamed, "--json");
  expect(status).toBe(0);
  expect(json().unchecked).toEqual([{ what: "difference", signal: "subtractor.difference_word" }]);
  expect(modmul("run", ...TOY, ...renamed).stdout).toMatch(
    /not checked +the steps that need subtractor/,
  );
});

test("-G sets a parameter that the user's own file adds, and no other", () => {
  const top = edited(
    "arch2.sv",
    "parameter int N",
    "parameter int SPARE = 0,\n    parameter int N",
  );
  expect(modmul("run", ...TOY, "--rtl", top, "-G", "SPARE=1").status).toBe(0);
  expect(modmul("run", ...TOY, "--rtl", top, "-G", "OTHER=1").stderr).toContain(
    "has no parameter named OTHER",
  );
});

test("a design that never finishes times out in its state", () => {
  const stuck = edited("arch2_control.sv", "state_d = DONE", "state_d = SUBTRACT");
  const { status, stdout } = modmul("run", ...TOY, "--rtl", stuck);
  expect(status).toBe(1);
  expect(stdout).toContain("timed out in state SUBTRACT");
});
