// Four RAMs that hold vectors of residues. Position p lies in row p / 4 of bank `bank_of(p)`.
// A read gives a whole row; each bank has its own write address.
module fmlm3_banks
  import fmlm3_pkg::*;
#(
    parameter int WIDTH = 65,
    parameter int ROW_BITS = 4
) (
    input  logic                              clk_i,
    input  logic                              re_i,
    input  logic [ROW_BITS-1:0]               row_i,
    output logic [   WIDTH-1:0]               rdata_o[Banks],
    input  logic [   Banks-1:0]               we_i,
    input  logic [   Banks-1:0][ROW_BITS-1:0] wrows_i,
    input  logic [   WIDTH-1:0]               wdata_i[Banks]
);
  for (genvar i = 0; i < Banks; i++) begin : bank
    ram_1r1w #(
        .WIDTH(WIDTH),
        .DEPTH(1 << ROW_BITS)
    ) ram (
        .clk_i,
        .re_i,
        .raddr_i(row_i),
        .rdata_o(rdata_o[i]),
        .we_i   (we_i[i]),
        .waddr_i(wrows_i[i]),
        .wdata_i(wdata_i[i])
    );
  end
endmodule
