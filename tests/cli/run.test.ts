import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { modmul } from "../support/cli.ts";
import { temporaryFile } from "../support/temporary.ts";

const TOY = ["run", "arch2-toy", "--x", "21", "--y", "27", "--m", "29"];

test("list gives the catalog", () => {
  expect(modmul("list", "--json").json()).toContainEqual({
    id: "arch2-1024",
    design: "arch2",
    family: "word-serial",
    operation: "modular",
    bits: 1024,
    params: { w: 16, pes: 65 },
  });
  expect(modmul("list").stdout).toMatch(/^ntt16-radix2-192 +ntt +integer +192/m);
});

test("signals gives names, widths and kinds", () => {
  const signals = modmul("signals", "ntt16-radix2-192", "--json").json();
  expect(signals).toContainEqual({ name: "butterfly.product_q", width: 128, kind: "register" });
  expect(signals).toContainEqual({ name: "butterfly.product_d", width: 128, kind: "wire" });
  const word = "x_memory.bank[1].ram.words_q[7]";
  expect(signals).toContainEqual({ name: word, width: 64, kind: "memory" });
});

test("vectors are seeded, and each line is a true product", () => {
  const print = (seed) => modmul("vectors", "arch2-1024", "--seed", seed, "--count", "3").stdout;
  const rows = print("7")
    .split("\n")
    .filter((line) => /^[0-9a-f]/.test(line));
  expect(rows).toHaveLength(103);
  for (const row of rows) {
    const [x, y, m, result] = row.split(" ").map((word) => BigInt(`0x${word}`));
    expect((result << 1024n) % m).toBe((x * y) % m);
  }
  expect(print("7")).toContain(rows.at(-1));
  expect(print("8")).not.toContain(rows.at(-1));
});

test("vectors for a multiplier of one's own catch > for >= among the corner cases", () => {
  const { stdout } = modmul("vectors", "--bits", "32", "--rbits", "34", "--count", "0");
  const rows = stdout
    .match(/^[0-9a-f].*/gm)
    .map((row) => row.split(" ").map((word) => BigInt(`0x${word}`)));
  for (const [x, y, m, result] of rows) expect((result << 34n) % m).toBe((x * y) % m);
  expect(rows.findIndex(([x, y, , result]) => x * y > 0n && result === 0n)).toBe(9);
  expect(modmul("vectors")).toMatchObject({ status: 2, stderr: expect.stringContaining("--bits") });
});

describe("run", () => {
  test("a fault that hangs the controller is named, where a value was first due", () => {
    const { status, json } = modmul(...TOY, "--flip", "control.state_q:0@6", "--json");
    expect(status).toBe(1);
    expect(json()).toMatchObject({
      divergence: { cycle: 7 },
      diagnosis: { kind: "fault", text: expect.stringContaining("control.state_q:0@6") },
    });
  });

  test("a modular product", () => {
    const { status, json } = modmul(...TOY, "--json");
    expect(status).toBe(0);
    expect(json()).toEqual({
      model: "arch2-toy",
      result: "0xf",
      expected: "0xf",
      r: "0x20",
      match: true,
      cycles: { load: 4, compute: 7, finish: 4, unload: 1 },
      divergence: null,
      diagnosis: null,
      unchecked: [],
    });
    expect(modmul(...TOY).stdout).toMatch(/result\*r mod m +16/);
  });

  test("an integer product, with an operand from a file", () => {
    const x = 2n ** 192n - 1n;
    const file = temporaryFile("x.txt", `\ufeff${x}\r\n`);
    const report = modmul(
      "run",
      "ntt16-radix2-192",
      "--x",
      `@${file}`,
      "--y",
      "0xff",
      "--json",
    ).json();
    expect([BigInt(report.result), report.r, report.cycles.transform]).toEqual([
      x * 255n,
      "0x1",
      36,
    ]);
  });

  test("a flip ends in status 1 and names the divergence", () => {
    const { status, json } = modmul(...TOY, "--flip", "pe_f.word_q:1@8", "--json");
    expect(status).toBe(1);
    expect(json()).toMatchObject({
      match: false,
      divergence: { cycle: 8, signal: "pe_f.word_o", expected: "0x1", actual: "0x3" },
    });
  });

  test("a time-out ends in status 1 and names the state", () => {
    const stuck = [...TOY, "--flip", "control.state_q:0@6"];
    expect(modmul(...stuck)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("state IDLE"),
    });
    expect(modmul(...stuck, "--json").json()).toMatchObject({ result: null, match: false });
  });

  test("--csv writes one row per cycle", () => {
    const file = temporaryFile("run.csv");
    modmul(...TOY, "--csv", file, "--watch", "control.state_q", "--watch", "operands.x_q");
    const rows = readFileSync(file, "utf8").trimEnd().split("\n");
    expect(rows).toHaveLength(18);
    expect([rows[0], rows[6]]).toEqual([
      "cycle,phase,control.state_q,operands.x_q",
      "5,compute,RUN,0xa",
    ]);
  });

  test("--flip can set a bit, which changes nothing if it has that value", () => {
    const statuses = [0, 1].map(
      (value) => modmul(...TOY, "--flip", `pe_f.word:1=${value}@8`).status,
    );
    expect(statuses).toEqual([0, 1]);
  });

  test("--svg writes a picture that needs nothing else", () => {
    const file = temporaryFile("figure.svg");
    modmul(...TOY, "--svg", file, "--view", "pe", "--part", "1", "--cycle", "8");
    const picture = readFileSync(file, "utf8");
    expect(picture).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox=/);
    expect(picture).toContain(">100</text>");
    expect(picture).not.toMatch(/var\(|class=|=""/);
  });

  test("--svg holds all 32 rows of a butterfly that the page must be dragged for", () => {
    const file = temporaryFile("figure.svg");
    const figure = ["--svg", file, "--view", "butterflies", "--part", "fft-X-columns"];
    modmul("run", "strassen-8192", "--x", "2", "--y", "3", "--m", "7", ...figure);
    expect(readFileSync(file, "utf8")).toContain('viewBox="0 0 900 664"');
  });

  test("--vcd writes the hierarchy and every cycle", () => {
    const file = temporaryFile("run.vcd");
    modmul(...TOY, "--vcd", file);
    const dump = readFileSync(file, "utf8");
    expect(dump).toContain("$scope module pe[1] $end");
    expect(dump).toMatch(/\$var reg 5 \S+ x_q \[4:0\] \$end/);
    expect(dump).toContain("\n#160\n");
  });
});

test.for([
  ["run arch2-toy --x 1 --y 1 --m 28", "m must be odd"],
  ["run arch2-toy --x 29 --y 1 --m 29", "x must be less than m"],
  ["run arch2-toy --x 0 --y 0 --m 0", "at least 1"],
  ["run arch2-toy --x 1 --y 1 --m 65521", "too wide for arch2-toy, which takes 5. Use arch2-"],
  ["run arch2-toy --x one --y 1 --m 29", '--x: "one" is not a number'],
  ["run arch2-toy --x 1 --y 1", "needs a modulus"],
  ["run arch2-toy --x 1 --m 3", "--y"],
  ["run arch2-toy --x @no-such-file --y 1 --m 29", "Cannot read no-such-file"],
  ["run arch2-toy --x 1 --y 1 --m 3 --vcd no/such/folder.vcd", "Cannot write no/such"],
  ["run arch2-toy --x 1 --y 1 --m 3 --flip x_bit:0@5", "is a wire"],
  ["run ntt16-radix2-toy --x 1 --y 1 --m 29", "takes no modulus"],
  ["run ntt16-radix2-toy --x 65536 --y 1", "x has 17 bits"],
  ["signals arch2-1023", "Did you mean arch2-1024"],
  ["run arch2-toy --x 1 --y 1 --m 3 --svg a.svg --view waves", "not one of datapath"],
  ["vectors arch2-toy --count many", "whole number"],
  ["frobnicate", "unknown command"],
])("%s is bad input", ([command, cause]) => {
  const { status, stdout, stderr } = modmul(...command.split(" "));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at |internal error/);
});
