// A block RAM with one read and one write port. Reading the word that is being
// written returns its old value.
module ram_1r1w #(
    parameter int WIDTH = 8,
    parameter int DEPTH = 8,
    localparam int AddrBits = $clog2(DEPTH)
) (
    input  logic                clk_i,
    input  logic                re_i,
    input  logic [AddrBits-1:0] raddr_i,
    output logic [   WIDTH-1:0] rdata_o,  // one cycle after re_i
    input  logic                we_i,
    input  logic [AddrBits-1:0] waddr_i,
    input  logic [   WIDTH-1:0] wdata_i
);
  logic [WIDTH-1:0] words_q[DEPTH];
  logic [WIDTH-1:0] rdata_q;

  always_ff @(posedge clk_i) begin
    if (we_i) words_q[waddr_i] <= wdata_i;
    if (re_i) rdata_q <= words_q[raddr_i];
  end

  assign rdata_o = rdata_q;
endmodule
