// Sixteen words with two reads and two writes a cycle, from two plain RAMs.
// The two positions of a radix-2 butterfly differ in one bit, so storing each word in
// the bank named by the parity of its position keeps them apart.
module ntt16_pair_memory
  import ntt16_pkg::*;
#(
    parameter int WIDTH = 64
) (
    input  logic             clk_i,
    input  logic             re_i,
    input  point_t           raddr_a_i,
    input  point_t           raddr_b_i,
    output logic [WIDTH-1:0] rdata_a_o,  // one cycle after re_i
    output logic [WIDTH-1:0] rdata_b_o,
    input  logic             we_a_i,
    input  logic             we_b_i,
    input  point_t           waddr_a_i,
    input  point_t           waddr_b_i,
    input  logic [WIDTH-1:0] wdata_a_i,
    input  logic [WIDTH-1:0] wdata_b_i
);
  logic [WIDTH-1:0] rdata[2];
  logic bank_of_b_q;

  for (genvar parity = 0; parity < 2; parity++) begin : bank
    logic reads_b, writes_b;

    assign reads_b  = ^raddr_b_i == 1'(parity);
    assign writes_b = ^waddr_b_i == 1'(parity);

    ram_1r1w #(
        .WIDTH(WIDTH),
        .DEPTH(Points >> 1)
    ) ram (
        .clk_i,
        .re_i,
        .raddr_i(reads_b ? raddr_b_i[3:1] : raddr_a_i[3:1]),
        .rdata_o(rdata[parity]),
        .we_i   (writes_b ? we_b_i : we_a_i),
        .waddr_i(writes_b ? waddr_b_i[3:1] : waddr_a_i[3:1]),
        .wdata_i(writes_b ? wdata_b_i : wdata_a_i)
    );
  end

  always_ff @(posedge clk_i) begin
    if (re_i) bank_of_b_q <= ^raddr_b_i;
  end

  assign rdata_a_o = rdata[!bank_of_b_q];
  assign rdata_b_o = rdata[bank_of_b_q];

  reads_use_both_banks :
  assert property (@(posedge clk_i) re_i |-> ^raddr_a_i != ^raddr_b_i);
  writes_use_both_banks :
  assert property (@(posedge clk_i) we_a_i |-> ^waddr_a_i != ^waddr_b_i);
endmodule
