// What is unusual in RTL is simulated rightly, or refused at its line.
import { expect, test } from "vitest";
import { formatDiagnostic } from "../../web/src/compiler/diagnostic.ts";
import { figuresOf } from "../../web/src/designs/figures.ts";
import { isTaken } from "../../web/src/scene/state-diagram.ts";
import { compiledModel, compiledModule } from "../support/compiler.ts";
import { exampleRun } from "../support/models.ts";

const PORTS = "module t (input logic clk, a, b, input logic [3:0] n, output logic y);";

/** The body begins in line 2. */
function withBody(body) {
  return compiledModule(`${PORTS}\n${body}\nendmodule\n`);
}

function after({ machine, read }, steps, name = "y") {
  return steps.map(([move, inputs]) => {
    machine[move](inputs);
    return Number(read(name));
  });
}

test.for([
  ["assign y = a\nassign", /^t\.sv:2:13: Expected ';'\.$/],
  ["assign y = c;", /^t\.sv:2:12: Nothing named 'c' is declared\.$/],
  ["// größer — ≥\n/* é */ assign y = c;", /^t\.sv:3:20: /],
  ["assign y = a;\nassign y = b;", /^t\.sv:1:68: y has several drivers/],
  [
    "wire w;\nassign w = a;\nassign w = b;\nassign y = w;",
    /^t\.sv:[2-4]:\d+: w has several drivers/,
  ],
  [
    "always @(posedge clk) y <= a;\nalways @(posedge clk) y <= b;",
    /^t\.sv:[1-3]:\d+: y has several drivers/,
  ],
  ["assign y = a ? b : 1'bz;", /^t\.sv:2:\d+: .*tristate/],
  ["vendor_dsp u (.a);", /^t\.sv:2:1: .*vendor_dsp/],
  ["always @(posedge clk) $finish;", /^t\.sv:2:\d+: /],
  ["real r;\nassign r = 0.5 * n;\nassign y = r > 1;", /^t\.sv:[2-4]:\d+: /],
  [
    "for (genvar i = 0; i >= 0; i++) begin : g end",
    /^t\.sv:2:\d+: This generate loop does not end\.$/,
  ],
  ["always_comb begin y = 0; while (1) y = ~y; end", /^t\.sv:2:\d+: This loop does not end/],
  ["r u ();\nendmodule module r; r u ();", /^t\.sv:3:\d+: This module contains itself/],
  [
    "logic [7:0] m[1000000000];\nalways @(posedge clk) m[n] <= 1;\nassign y = m[n][0];",
    /over 20 million bits of wires and memories/,
  ],
  [
    "assign y = ~y;",
    /^t\.sv:[12]:\d+: The logic oscillates and never settles\. y depends on itself/,
  ],
])("%j is refused", async ([body, message]) => {
  await expect(withBody(body)).rejects.toThrow(message);
});

test.for([
  ["always_comb if (a) y = b;", /^t\.sv:[12]:\d+: y is a latch/],
  ["always @* if (a) y = b;", /^t\.sv:[12]:\d+: y is a latch/],
  ["logic p;\nassign p = a & y;\nassign y = p | b;", /^t\.sv:[2-4]:\d+: [py] depends on itself/],
  ["logic p;\nassign y = p;", /^t\.sv:2:7: Nothing gives p a value/],
  ["assign y = n;", /^t\.sv:2:\d+: This has 4 bits and goes into 1, so the top is lost\.$/],
])("%j draws one warning", async ([body, message]) => {
  const { warnings } = await withBody(body);
  expect(warnings.map(formatDiagnostic)).toEqual([expect.stringMatching(message)]);
});

test("a latch follows while it is open, and holds after", async () => {
  const steps = [{ a: 1, b: 1 }, { a: 0 }, { b: 0 }, { a: 1 }].map((inputs) => ["drive", inputs]);
  expect(after(await withBody("always_latch if (a) y = b;"), steps)).toEqual([1, 1, 1, 0]);
  expect(after(await withBody("always_comb if (a) y = b;"), steps)).toEqual([1, 1, 1, 0]);
});

test("an asynchronous reset acts at once, and over the clock", async () => {
  const circuit = await withBody(
    "always_ff @(posedge clk or posedge a) if (a) y <= 0; else y <= b;",
  );
  const steps = [
    ["drive", { b: 1 }],
    ["clock", {}],
    ["drive", { a: 1 }],
    ["clock", { a: 0 }],
    ["clock", {}],
  ];
  expect(after(circuit, steps)).toEqual([0, 1, 0, 0, 1]);
});

test("a falling edge and a divided clock each take their turn", async () => {
  const circuit = await withBody(`logic half = 0; logic [3:0] slow = 0, copy = 0;
    always @(posedge clk) if (a) half <= ~half;
    always @(posedge half) slow <= slow + 1'b1;
    always @(negedge clk) copy <= slow;
    assign y = half;`);
  const steps = [["drive", { a: 1 }], ...Array(5).fill(["clock", {}])];
  expect(after(circuit, steps, "copy")).toEqual([0, 1, 1, 2, 2, 3]);
});

test("a vector that feeds its own higher bits is no loop", async () => {
  const circuit = await withBody("logic [3:0] c;\nassign c = n & {c[2:0], a};\nassign y = c[3];");
  expect(circuit.warnings).toEqual([]);
  expect(
    after(
      circuit,
      [
        ["drive", { a: 1, n: 15 }],
        ["drive", { n: 11 }],
      ],
      "c",
    ),
  ).toEqual([15, 3]);
});

test("indices mean what they do in the source, whichever way they run", async () => {
  const { machine, read } = await withBody(`logic [0:3] up; logic [8:5] high;
    logic [1:0] grid[2][1:3], back[2:1];
    assign up = n; assign high = n; assign y = up[0];
    assign back[2] = n[3:2]; assign back[1] = n[1:0];
    always @(posedge clk) grid[a][n[1:0]] <= n[3:2];`);
  machine.drive({ a: 1, n: 0b1001 });
  machine.clock({ n: 0b1000 });
  const names = [
    "up[0]",
    "up[3]",
    "high[8]",
    "high[5]",
    "back[2]",
    "back[1]",
    "grid[1][1]",
    "grid[1][3]",
    "grid[0][1]",
  ];
  expect(names.map(read)).toEqual([1n, 0n, 1n, 0n, 2n, 0n, 2n, 0n, 0n]);
});

test("a state machine is read in any of the usual shapes", async () => {
  const { circuit } = await withBody(`enum logic [1:0] {A, B, C} now;
    always_ff @(posedge clk)
      case (now)
        A: begin
          if (a && n == 4'd3) now <= B;
          if (b) now <= C;
        end
        default: now <= n[0] ? A : now;
      endcase
    assign y = now == C;`);
  const arcs = circuit.controller.arcs.map(
    ({ from, to, guard, line }) => `${from}→${to} ${line} ${guard}`,
  );
  expect(arcs).toEqual([
    "A→B 6 (a && (n == 3)) && !b",
    "A→C 7 b",
    "A→A 5 ",
    "B→A 9 n[0]",
    "B→B 9 ",
    "C→A 9 n[0]",
    "C→C 9 ",
  ]);
});

const CONTROL = "word-serial/arch2_control.sv";

test("a renamed controller is still the controller", async () => {
  const run = exampleRun(
    await compiledModel("arch2-toy", {}, { [CONTROL]: [/\bstate_(?=[qd])/g, "phase_"] }),
  );
  const { controller } = run;
  expect(controller.register).toBe("control.phase_q");
  expect(run.verdict).toBe("passed");
  expect(controller.arcs.filter((arc) => isTaken(controller, arc, run.frame(5)))).toHaveLength(1);
});

test("a design with no state machine runs without that figure", async () => {
  const edit = [/unique case \(state_q\)/g, "unique case (state_e'(state_q + 1'b0))"];
  const multiplier = await compiledModel("arch2-toy", {}, { [CONTROL]: edit });
  expect(figuresOf(multiplier).map(({ id }) => id)).not.toContain("fsm");
  expect(exampleRun(multiplier).matches).toBe(true);
});

test("a design that never finishes is stopped at the cycle limit", async () => {
  const run = exampleRun(
    await compiledModel("arch2-toy", {}, { [CONTROL]: ["state_d = DONE", "state_d = SUBTRACT"] }),
  );
  expect(run.result).toBeUndefined();
  expect(run.verdict).toBe("failed");
  expect(run.frame(run.lastCycle).state).toBe("SUBTRACT");
});

test("a top without the host's port is refused by that name", async () => {
  const edits = {
    "word-serial/arch2.sv": [
      /(?<!\.)\bdone_o\b|\.done_o\b(?!\s*\()/g,
      (found) => (found[0] === "." ? ".done_o(over_o)" : "over_o"),
    ],
  };
  await expect(compiledModel("arch2-toy", {}, edits)).rejects.toThrow(
    "a port done_o, which it lacks",
  );
});
