// Traces from other simulators, and traces of other people's designs, which Icarus Verilog makes here.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { modmul } from "../support/cli.ts";
import { temporaryFolder } from "../support/temporary.ts";

const folderOf = (...names) => resolve(process.env.OUTSIDE, ...names);

test.for(readdirSync(folderOf("traces")).filter((name) => /\.(vcd|fst)$/.test(name)))(
  "%s has signals, and no product",
  (name) => {
    expect(modmul("signals", folderOf("traces", name), "--json").json().length).toBeGreaterThan(3);
    expect(modmul("trace", folderOf("traces", name))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("No product was found"),
    });
  },
);

const BENCH = `module tb;
  reg clk = 0, rstn = 0, go = 0;
  reg [31:0] a, b, n;
  wire done;
  wire [31:0] out;
  mont_mult dut(clk, rstn, go, 8'd32, a, b, n, done, out);
  always #5 clk = ~clk;
  initial begin
    $dumpfile("dump"); $dumpvars(0, tb);
    #22 rstn = 1;
    repeat (12) begin
      @(negedge clk) n = $urandom | 32'h80000001; a = $urandom % n; b = $urandom % n; go = 1;
      @(negedge clk) go = 0;
      @(posedge done) #30;
    end
    $finish;
  end
endmodule`;

test.for(["vcd", "fst"])("mont-mult loses a bit, in %s", (format) => {
  const cwd = temporaryFolder({ "tb.v": BENCH });
  execFileSync("iverilog", ["tb.v", folderOf("verilog", "mont-mult", "mont_mult.v")], { cwd });
  execFileSync("vvp", ["a.out", `-${format}`], { cwd });
  const file = readdirSync(cwd).find((name) => name.startsWith("dump"));
  expect(modmul("trace", join(cwd, file), "--json").json()).toMatchObject({
    scope: "tb.dut",
    diagnosis: { kind: "narrow-accumulator" },
    divergence: { signal: "tb.dut.mm_out", text: expect.stringContaining("lost bit 32") },
  });
});
