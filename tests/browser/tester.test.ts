// The tester on designs of our own making. Only Yosys runs in the browser; see `compiler.ts`.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { examine } from "../../web/src/tester/examine.ts";
import { failureRows, inferenceRows } from "../../web/src/tester/wording.ts";
import { compileOwn } from "../support/compiler.ts";
import * as styles from "../support/styles.ts";

const template = (name) => readFileSync(`content/templates/${name}.sv`, "utf8");
const MONTGOMERY = template("montgomery");

function changed(text, ...edits) {
  return edits.reduce((sofar, [old, replacement]) => {
    expect(sofar).toContain(old);
    return sofar.replaceAll(old, replacement);
  }, text);
}

function examined(source, settings = {}) {
  const files = typeof source === "string" ? { "design.v": source } : source;
  return examine(files, { count: 2000, ...settings }, compileOwn);
}

async function verdictOn(source, settings) {
  const { verdict, trouble } = await examined(source, settings);
  expect(trouble).toBeUndefined();
  return verdict;
}

async function questionOn(source, settings) {
  const { verdict, trouble } = await examined(source, settings);
  expect(verdict).toBeUndefined();
  return trouble.map(({ message }) => message).join(" ");
}

const reportOf = (verdict) => [...inferenceRows(verdict), ...failureRows(verdict)].join("\n");

describe("with no settings", () => {
  test.for([
    ["a pulse", MONTGOMERY, { op: "montmul", bits: 32, rbits: 32 }, /pulse on start_i/],
    ["busy", template("interleaved"), { op: "modmul", bits: 32 }, /busy_o is low.*for any m of/s],
    ["a valid stream", template("barrett"), { op: "modmul", m: 3329n }, /in every cycle/],
    ["a held go", styles.HELD_GO, { op: "montmul", rbits: 24 }, /go held until the result/],
    ["the old style", styles.OLD_STYLE, { rbits: 16 }, /rst_n \(active low\), start=load/],
    ["a select input", styles.SELECTED, { m: 251n }, /sel tied to 2.*combinational/s],
    ["en and valid", styles.STREAM, { m: 12289n }, /start=en, done=valid.*in every cycle/s],
    ["a fixed latency", styles.FIXED_LATENCY, { op: "mul" }, /after 3 cycles.*20 by 12 bits/s],
    ["an early exit", styles.EARLY_EXIT, { op: "modmul" }, /which is a timing leak/],
    ["an inverse", styles.WITH_INVERSE, { op: "montmul", rbits: 32 }, /m_inv tied to -1\/m/],
    ["no-break spaces", MONTGOMERY.replaceAll(" ", "\u00a0"), { rbits: 32 }, /pulse on start_i/],
    ["several files", styles.SEVERAL_FILES, { m: 8380417n }, /x=a, y=b, result=c/],
  ])("%s", async ([, source, computes, words]) => {
    const verdict = await verdictOn(source);
    expect(verdict).toMatchObject({ computes, failed: 0 });
    expect(verdict.passed).toBeGreaterThan(2000);
    expect(reportOf(verdict)).toMatch(words);
  });

  test("a small design gets every case", async () => {
    const verdict = await verdictOn(MONTGOMERY, { parameters: { N: "5" }, count: undefined });
    expect(verdict).toMatchObject({ isExhaustive: true, failed: 0, leaksTiming: false });
    // The squares of the odd moduli up to 31.
    expect(verdict.passed).toBeGreaterThan(5455);
  });

  test("signals are found where they are declared, and states by their localparams", async () => {
    const [old, held] = [await examined(styles.OLD_STYLE), await examined(styles.HELD_GO)];
    const lines = Object.fromEntries(
      old.build.description.groups[0].map((one) => [one.name, one.line]),
    );
    expect(lines).toMatchObject({ out: 6, clock: 8, a: 9, s: 10, i: 11 });
    expect(held.build.description.fsms[0].states).toEqual(["WAIT", "WORK", "FIX", "HOLD"]);
  });
});

describe("a mistake is named", () => {
  const SUBTRACTION = "sum_q >= {2'b0, m_i} ? sum_q - {2'b0, m_i} : sum_q";
  test.for([
    [
      "narrow-accumulator",
      /33 bits where 34.*Iteration \d+ lost bit 32 of sum_q/s,
      MONTGOMERY,
      ["[N+1:0] sum_q", "[N:0] sum_q"],
    ],
    ["equal-not-reduced", /x = 3, y = 3, m = 9\n/, MONTGOMERY, ["sum_q >= ", "sum_q > "]],
    ["no-final-subtraction", /mistake lies after them/, MONTGOMERY, [SUBTRACTION, "sum_q"]],
    ["lost-carry", /cut to 32 bits/, MONTGOMERY, ["sum_q >= {2'b0, m_i}", "sum_q[N-1:0] >= m_i"]],
    ["signed-result", /subtracted even where/, MONTGOMERY, [SUBTRACTION, "sum_q - m_i"]],
    ["other-r", /One iteration is missing/, MONTGOMERY, ["(N - 1)", "(N - 2)"]],
    ["truncated-operand", /lowest 31 bits of x/, MONTGOMERY, ["[N-1:0] x_q", "[N-2:0] x_q"]],
    [
      "early-done",
      /one cycle after/,
      MONTGOMERY,
      ["state_q <= SUBTRACT;", "{state_q, done_o} <= {SUBTRACT, 1'b1};"],
    ],
    [
      "needs-reset",
      /after x = /,
      MONTGOMERY,
      ["sum_q   <= '0;", ""],
      ["if (rst_i) begin", "if (rst_i) begin sum_q <= '0;"],
    ],
    [
      "needs-reset",
      /--reset-each/,
      MONTGOMERY,
      ["state_q  <= IDLE;", ""],
      ["sum_q >= ", "sum_q > "],
    ],
    [
      "uninitialised",
      /state_q is read before/,
      MONTGOMERY,
      ["begin\n      state_q <= IDLE;", "begin"],
    ],
    ["timeout", /done_o never came/, MONTGOMERY, ["done_o   <= 1'b1;", ""]],
    ["stuck", /is 0 in every case/, MONTGOMERY, ["x_q     <= x_i;", "x_q <= '0;"]],
    ["unknown", /or so its names say/, MONTGOMERY, ["with_y + (with_y", "with_y ^ (with_y"]],
    ["barrett", /must be 24, and is 25/, template("barrett"), [">> (2 * N)", ">> (2 * N + 1)"]],
    ["narrow-accumulator", /16 bits where 17/, template("shift_and_add")],
  ])("%s: %s", async ([kind, words, source, ...edits]) => {
    const verdict = await verdictOn(changed(source, ...edits));
    expect(verdict.diagnosis?.kind, reportOf(verdict)).toBe(kind);
    expect(reportOf(verdict)).toMatch(words);
    expect(verdict.failure.actual).not.toBe(verdict.failure.expected);
  });

  test("what the user says is not bent to fit", async () => {
    const verdict = await verdictOn(MONTGOMERY, { op: "modmul" });
    expect(verdict.diagnosis).toEqual({
      kind: "other-r",
      text: expect.stringContaining("R = 2^{32}"),
    });
    const wider = changed(
      MONTGOMERY,
      [SUBTRACTION, "sum_q"],
      ["[N-1:0] result_o", "[N:0] result_o"],
      ["N'(sum_q)", "sum_q[N:0]"],
    );
    expect((await verdictOn(wider)).failed).toBeGreaterThan(0);
    expect((await verdictOn(wider, { unreduced: true })).failed).toBe(0);
  });
});

describe("it asks for what it cannot tell", () => {
  test("a length, and then takes it", async () => {
    const source = changed(
      styles.OLD_STYLE,
      ["(a, b,", "(len, a, b,"],
      ["reg [7:0] i;", "reg [7:0] i; input [7:0] len;"],
      ["W - 1)", "len - 1)"],
    );
    expect(await questionOn(source)).toContain("--tie len=16");
    expect((await verdictOn(source, { ties: { len: "16" } })).failed).toBe(0);
  });

  test.for([
    [{ "a.v": styles.STREAM, "b.v": styles.EARLY_EXIT }, {}, "mul or modmul. Say which with --top"],
    [
      changed(styles.HELD_GO, ["W - 1)", "W)"], ["a[i]", "(i < W && a[i])"]),
      {},
      "If that is meant, say --rbits 25",
    ],
    [{ "m.vhd": "entity m is end;" }, {}, "m.vhd is VHDL"],
    ["", {}, "no module with inputs"],
    [styles.STREAM, { ports: { x: "nope" } }, "mul has no input"],
    [styles.STREAM, { top: "nope" }, "There is no module"],
    [" ".repeat(4_000_001), {}, "the limit is 4,000,000"],
  ])("question %#", async ([source, settings, words]) => {
    expect(await questionOn(source, settings)).toContain(words);
  });

  test.for([
    ["assign narrow = wide", "assign narrow = wied", 2],
    ["assign narrow", "wire twice, twice; assign narrow", 2],
  ])("an error has the user's file and line: %s", async ([old, replacement, line]) => {
    const file = "rtl/a_reduce.v";
    const { trouble } = await examined({
      ...styles.SEVERAL_FILES,
      [file]: changed(styles.SEVERAL_FILES[file], [old, replacement]),
    });
    expect(trouble[0]).toMatchObject({ severity: "error", place: { file, line } });
  });
});
