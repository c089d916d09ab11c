import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { modmul } from "../support/cli.ts";
import { casesOf, inScope, montgomerySums, pulsed, pulsedPorts, vcdOf } from "../support/dumps.ts";
import { temporaryFile } from "../support/temporary.ts";

const TOY = ["run", "arch2-toy", "--x", "21", "--y", "27", "--m", "29"];

/** With an accumulator of so many bits, before its shift. */
function dump(bits) {
  const cycles = pulsed(casesOf(8, 32), (one) => {
    const sums = montgomerySums(one, 32, { harm: (sum) => BigInt.asUintN(bits - 1, sum) });
    return { cycles: sums.map((sum) => ({ acc: 2n * sum })), result: sums.at(-1) % one.m };
  });
  return vcdOf(inScope("tb.dut", { ...pulsedPorts(32), acc: bits }), cycles);
}

test("a right trace exits with 0, and its mapping is used again", () => {
  const [file, map] = [temporaryFile("dump.vcd", dump(34)), temporaryFile("dump.map.json")];
  const first = modmul("trace", file, "--json", "--save-map", map);
  expect([first.status, first.stderr]).toEqual([0, ""]);
  expect(first.json()).toMatchObject({
    scope: "tb.dut",
    ports: { clock: "clk", reset: "rst_n", start: "start", done: "done", x: "a", y: "b", m: "n" },
    computes: { op: "montmul", bits: 32, rbits: 32, m: null },
    passed: 8,
    failed: 0,
    divergence: null,
    diagnosis: null,
  });
  expect(first.json().products[0]).toMatchObject({
    time: 370,
    status: "passed",
    x: expect.stringMatching(/^0x/),
  });
  expect(JSON.parse(readFileSync(map, "utf8"))).toMatchObject({ version: 1, rbits: 32 });
  expect(modmul("trace", file, "--map", map, "--json").stdout).toBe(first.stdout);
  expect(modmul("trace", file, "--map", map, "--op", "modmul").status).toBe(1);
  expect(modmul("trace", file, "--save-map", file)).toMatchObject({ status: 2 });
});

test("a wrong one exits with 1, and names the iteration", () => {
  const file = temporaryFile("dump.vcd", dump(33));
  const { status, json } = modmul("trace", file, "--json");
  expect(status).toBe(1);
  expect(json()).toMatchObject({
    diagnosis: { kind: "narrow-accumulator" },
    divergence: { signal: "tb.dut.acc", time: expect.any(Number), bits: [33] },
  });
  expect(modmul("trace", file).stdout).toMatch(
    /Iteration \d+ lost bit 33 of acc: the sum needs 34 bits/,
  );
});

test("a cut-off file says where it ends", () => {
  const text = dump(34);
  const { status, stdout, stderr } = modmul(
    "trace",
    temporaryFile("dump.vcd", text.slice(0, text.indexOf("#1000\n") + 12)),
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining("It ends at 1,000 ns")]);
  expect(stdout).toContain("2 passed, 0 failed, 1 unfinished");
});

test.for([
  [vcdOf({ "u.count": 8 }, [{ count: 1 }]), [], "No product was found"],
  [dump(34), ["--scope", "nope"], "The trace has no scope"],
  [dump(34), ["--scope", "dut", "--port", "x=nope"], "tb.dut has no signal"],
  [dump(34), ["--scope", "dut", "--tie", "rst_n=0"], "No product was found"],
  ["x,y\n1,2", [], "neither a VCD nor an FST"],
])("bad input %# exits with 2", ([content, flags, cause]) => {
  expect(modmul("trace", temporaryFile("dump.vcd", content), ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("signals lists a trace's", () => {
  const listed = modmul("signals", temporaryFile("dump.vcd", dump(34)), "--json").json();
  expect(listed).toContainEqual({ name: "tb.dut.acc", width: 34, kind: "wire" });
});

test("run writes a VCD of a scope, of the watched signals or of some cycles", () => {
  const namesIn = (text) =>
    [...text.matchAll(/^\$var \w+ \d+ \S+ (\w+)/gm)].map(([, name]) => name);
  const written = (...flags) => modmul(...TOY, "--vcd", "-", ...flags).stdout;
  expect(namesIn(written("--watch", "state"))).toEqual(["clk_i", "state_q"]);
  expect(written("--scope", "pe[1]").match(/(?<=\$scope module )\S+/g)).toEqual([
    "arch2",
    "pe[1]",
    "core",
  ]);
  expect(written("--cycles", "5:6").match(/^#\d+/gm)).toEqual(["#50", "#55", "#60", "#65"]);
  for (const flags of [
    ["--cycles", "99:"],
    ["--scope", "nope"],
  ])
    expect(modmul(...TOY, "--vcd", "-", ...flags).status).toBe(2);
});
