// A vector with LANES reads and LANES writes a cycle, from as many plain RAMs and two crossbars.
//
// With 4 lanes the bank is the sum of a position's base-4 digits, modulo 4, so positions that
// differ in one digit lie apart. With 16 it is 4 ((d3 + d2 + d1) mod 4) + d0, which does the same
// for positions that differ in d0 and one other digit.
//   4 lanes:  positions 1, 5, 9, 13  ->  banks 1, 2, 3, 0
module banked_memory
  import radix4_pkg::*;
#(
    parameter int WIDTH  = 64,
    parameter int POINTS = 16,
    parameter int LANES  = 4
) (
    input  logic                  clk_i,
    input  logic                  re_i,
    input  position_t             rposition_i[LANES],
    output logic      [WIDTH-1:0] rdata_o    [LANES],  // one cycle after re_i
    input  logic      [LANES-1:0] we_i,
    input  position_t             wposition_i[LANES],
    input  logic      [WIDTH-1:0] wdata_i    [LANES]
);
  localparam int BankBits = $clog2(LANES);
  localparam int PlainBits = BankBits - 2;
  // A RAM has at least one address bit.
  localparam int Depth = POINTS > LANES ? POINTS >> BankBits : 2;

  typedef logic [BankBits-1:0] bank_t;
  typedef logic [$clog2(Depth)-1:0] address_t;

  function automatic bank_t bank_of(position_t position);
    quad_t d3, d2, d1, d0, skew;
    {d3, d2, d1, d0} = position >> PlainBits;
    skew = d3 + d2 + d0;
    return (bank_t'(skew) << PlainBits) | (bank_t'(position) & bank_t'((1 << PlainBits) - 1));
  endfunction

  // The crossbar from the lanes to the banks.
  logic [LANES-1:0] bank_re, bank_we;
  address_t raddr[LANES], waddr[LANES];
  logic [WIDTH-1:0] bank_rdata[LANES], bank_wdata[LANES];
  bank_t read_bank[LANES], write_bank[LANES], source_q[LANES];

  always_comb begin
    bank_re = '0;
    raddr   = '{default: '0};
    for (int lane = 0; lane < LANES; lane++) begin
      read_bank[lane] = bank_of(rposition_i[lane]);
      bank_re[read_bank[lane]] = re_i;
      raddr[read_bank[lane]] = address_t'(rposition_i[lane] >> BankBits);
    end
  end

  always_comb begin
    bank_we = '0;
    waddr = '{default: '0};
    bank_wdata = '{default: '0};
    for (int lane = 0; lane < LANES; lane++) begin
      write_bank[lane] = bank_of(wposition_i[lane]);
      if (we_i[lane]) begin
        bank_we[write_bank[lane]] = 1'b1;
        waddr[write_bank[lane]] = address_t'(wposition_i[lane] >> BankBits);
        bank_wdata[write_bank[lane]] = wdata_i[lane];
      end
    end
  end

  for (genvar index = 0; index < LANES; index++) begin : bank
    ram_1r1w #(
        .WIDTH(WIDTH),
        .DEPTH(Depth)
    ) ram (
        .clk_i,
        .re_i   (bank_re[index]),
        .raddr_i(raddr[index]),
        .rdata_o(bank_rdata[index]),
        .we_i   (bank_we[index]),
        .waddr_i(waddr[index]),
        .wdata_i(bank_wdata[index])
    );
  end

  // The crossbar back to the lanes.
  always_ff @(posedge clk_i) begin
    if (re_i) source_q <= read_bank;
  end

  for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
    assign rdata_o[lane] = bank_rdata[source_q[lane]];
  end

  // Two lanes in one bank would leave another bank without work.
  no_bank_is_read_twice :
  assert property (@(posedge clk_i) re_i |-> &bank_re);
  no_bank_is_written_twice :
  assert property (@(posedge clk_i) $countones(bank_we) == $countones(we_i));
endmodule
