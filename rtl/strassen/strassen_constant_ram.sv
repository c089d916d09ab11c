// A single-port RAM for what the host precomputes. The host writes it a piece at a time,
// and the datapath reads a row of PIECES pieces at once.
module strassen_constant_ram #(
    parameter int PIECE = 32,
    parameter int PIECES = 16,  // a power of two
    parameter int DEPTH = 128,
    localparam int RowBits = $clog2(DEPTH),
    localparam int PieceBits = $clog2(PIECES)
) (
    input  logic                         clk_i,
    input  logic                         we_i,
    input  logic [RowBits+PieceBits-1:0] waddr_i,  // counts pieces
    input  logic [            PIECE-1:0] wdata_i,
    input  logic                         re_i,
    input  logic [          RowBits-1:0] raddr_i,  // counts rows
    output logic [     PIECES*PIECE-1:0] rdata_o   // one cycle after re_i
);
  logic [PIECES*PIECE-1:0] rows_q[DEPTH];
  logic [PIECES*PIECE-1:0] rdata_q;
  logic [RowBits-1:0] row;
  int piece;

  assign row   = we_i ? waddr_i[PieceBits+:RowBits] : raddr_i;
  assign piece = int'(waddr_i) & (PIECES - 1);

  always_ff @(posedge clk_i) begin
    if (we_i) rows_q[row][piece*PIECE+:PIECE] <= wdata_i;
    else if (re_i) rdata_q <= rows_q[row];
  end

  assign rdata_o = rdata_q;

  one_port_is_enough :
  assert property (@(posedge clk_i) !(we_i && re_i));
endmodule
