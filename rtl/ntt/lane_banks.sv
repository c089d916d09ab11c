// A vector in one plain RAM for each lane. All are read at the same address.
module lane_banks
  import ssma_pkg::*;
#(
    parameter int WIDTH  = 64,
    parameter int POINTS = 256,
    parameter int LANES  = 16
) (
    input  logic                 clk_i,
    input  logic                 re_i,
    // At 16 points, the upper digit of an address is always 0.
    /* verilator lint_off UNUSEDSIGNAL */
    input  address_t             raddr_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output logic     [WIDTH-1:0] rdata_o[LANES],  // one cycle after re_i
    input  logic     [LANES-1:0] we_i,
    input  address_t             waddr_i[LANES],
    input  logic     [WIDTH-1:0] wdata_i[LANES]
);
  localparam int Depth = POINTS / LANES;
  localparam int AddressBits = $clog2(Depth);

  for (genvar index = 0; index < LANES; index++) begin : bank
    ram_1r1w #(
        .WIDTH(WIDTH),
        .DEPTH(Depth)
    ) ram (
        .clk_i,
        .re_i,
        .raddr_i(raddr_i[AddressBits-1:0]),
        .rdata_o(rdata_o[index]),
        .we_i   (we_i[index]),
        .waddr_i(waddr_i[index][AddressBits-1:0]),
        .wdata_i(wdata_i[index])
    );
  end
endmodule
