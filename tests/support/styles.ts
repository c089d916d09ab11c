// Multipliers as different people would write them, for the tester to find its way round.

const MONTGOMERY_STEP = `
  wire [W+1:0] t = s + (a[i] ? b : 0);
  wire [W+1:0] u = (t + (t[0] ? n : 0)) >> 1;`;

/** `go` is held until `done`; there is no reset, only initial values; the FSM has localparams. */
export const HELD_GO = `
module mm #(parameter W = 24) (input clk, input go, input [W-1:0] a, b, n, output reg done = 0, output [W+1:0] p);
  localparam WAIT = 0, WORK = 1, FIX = 2, HOLD = 3;
  reg [1:0] state = WAIT;
  reg [W+1:0] s = 0;
  integer i = 0;
  ${MONTGOMERY_STEP}
  assign p = s;
  always @(posedge clk)
    if (!go) begin state <= WAIT; done <= 0; end
    else case (state)
      WAIT: begin s <= 0; i <= 0; state <= WORK; end
      WORK: begin s <= u; i <= i + 1; if (i == W - 1) state <= FIX; end
      FIX: begin if (s >= n) s <= s - n; done <= 1; state <= HOLD; end
    endcase
endmodule`;

/** Ports in the old style, an asynchronous reset that is active low, delays and $display. */
export const OLD_STYLE = `
\`timescale 1ns/1ps
// 蒙哥马利模乘, by José
module monpro(a, b, n, out, load, busy, ready, rst_n, clock);
  parameter W = 16;
  output [W-1:0] out;
  output busy, ready;
  input clock, rst_n, load;
  input [W-1:0] n, b, a;
  reg [W+1:0] s;
  reg [7:0] i;
  reg busy, ready;
  ${MONTGOMERY_STEP}
  assign #1 out = s >= n ? s - n : s;
  always @(posedge clock or negedge rst_n)
    if (~rst_n) begin busy <= 0; ready <= 0; end
    else if (load) begin s <= #1 0; i <= 0; busy <= 1; ready <= 0; end
    else if (busy) begin
      s <= #1 u;
      i <= i + 1;
      $display("step %d", i);
      if (i == W - 1) begin busy <= 0; ready <= 1; end
    end
endmodule`.replaceAll("\n", "\r\n");

export const SELECTED = `
module unit(input [1:0] sel, input [7:0] a, b, output reg [7:0] r);
  always @* case (sel)
    0: r = (a + b) % 9'd251;
    2: r = (16'd0 + a * b) % 251;
    default: r = a ^ b;
  endcase
endmodule`;

export const STREAM = `
module mul(input clk, rst, en, input [13:0] x, y, output reg valid, output reg [13:0] z);
  reg [27:0] p;
  reg v;
  always @(posedge clk) begin
    if (en) p <= x * y;
    z <= p % 12289;
    {valid, v} <= rst ? 0 : {v, en};
  end
endmodule`;

export const FIXED_LATENCY = `
module top(input clk, input [19:0] first, input [11:0] second, output reg [31:0] answer);
  reg [31:0] stage [0:1];
  always @(posedge clk) begin stage[0] <= first * second; stage[1] <= stage[0]; answer <= stage[1]; end
endmodule`;

/** It stops when the rest of x is 0. */
export const EARLY_EXIT = `
module modmul(input clk, reset, start, input [15:0] x, y, modulus, output finished, output reg [15:0] res);
  reg [15:0] rest, addend;
  function [15:0] add(input [16:0] a, b); add = a + b >= modulus ? a + b - modulus : a + b; endfunction
  assign finished = rest == 0;
  always @(posedge clk)
    if (reset) rest <= 0;
    else if (start) begin rest <= x; addend <= y; res <= 0; end
    else if (!finished) begin
      if (rest[0]) res <= add(res, addend);
      addend <= add(addend, addend);
      rest <= rest >> 1;
    end
endmodule`;

/** Montgomery's reduction of a whole product, with −1/m as an input. */
export const WITH_INVERSE = `
module redc(input [31:0] a, b, m, m_inv, output [31:0] r);
  wire [63:0] t = a * b;
  wire [31:0] q = t[31:0] * m_inv;
  wire [64:0] u = t + q * m;
  assign r = u[64:32] >= m ? u[64:32] - m : u[64:32];
endmodule`;

/** In an awkward order, with a header, a macro from another file, a package and a testbench. */
export const SEVERAL_FILES = {
  "sim/tb_core.v": `module tb_core; reg [7:0] a; core dut(.a(a)); initial begin #5 a = $random; $finish; end endmodule`,
  "rtl/core.sv": `\`include "widths.vh"
    module core import field_pkg::*; (input [\`W-1:0] a, b, output [\`W-1:0] c);
      reduce r(.wide(\`WIDE'(a) * b), .narrow(c));
    endmodule`,
  "rtl/a_reduce.v": `module reduce(input [\`WIDE-1:0] wide, output [\`W-1:0] narrow);
      assign narrow = wide % field_pkg::P;
    endmodule`,
  "rtl/z_pkg.sv": "package field_pkg; localparam P = 8380417; endpackage",
  "include/widths.vh": "`define W 23\n`define WIDE 46\n",
};
