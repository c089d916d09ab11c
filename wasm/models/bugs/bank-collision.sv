// A vector with four reads and four writes a cycle, from four plain RAMs and two crossbars.
//
// The bank is the sum of a position's base-4 digits, modulo 4, so positions that differ in one
// digit lie apart. The address is the position without its lowest digit.
//   positions 1, 5, 9, 13  ->  banks 1, 2, 3, 0
//   positions 4, 5, 6, 7   ->  banks 1, 2, 3, 0
module banked_memory
  import radix4_pkg::*;
#(
    parameter int WIDTH  = 64,
    parameter int POINTS = 16
) (
    input  logic                  clk_i,
    input  logic                  re_i,
    input  position_t             rposition_i[4],
    output logic      [WIDTH-1:0] rdata_o    [4],  // one cycle after re_i
    input  logic      [      3:0] we_i,
    input  position_t             wposition_i[4],
    input  logic      [WIDTH-1:0] wdata_i    [4]
);
  localparam int Depth = POINTS >> 2;

  typedef logic [$clog2(Depth)-1:0] address_t;

  function automatic address_t address_of(position_t position);
    return address_t'(position >> 2);
  endfunction

  // Changing one digit by one moves a position on by one bank.
  function automatic quad_t bank_of(position_t position);
    quad_t d3, d2, d1, d0, skew;
    {d3, d2, d1, d0} = position;
    skew = d3 + d2 + d0;
    return skew;
  endfunction

  // The crossbar from the lanes to the banks: each bank finds the lane that wants it.
  logic [3:0] bank_re, bank_we;
  quad_t read_bank[4], write_bank[4], reader[4], writer[4], source_q[4];
  logic [WIDTH-1:0] bank_rdata[4];

  always_comb begin
    bank_re = '0;
    reader  = '{default: '0};
    for (int lane = 0; lane < 4; lane++) begin
      read_bank[lane] = bank_of(rposition_i[lane]);
      bank_re[read_bank[lane]] = re_i;
      reader[read_bank[lane]] = quad_t'(lane);
    end
  end

  always_comb begin
    bank_we = '0;
    writer  = '{default: '0};
    for (int lane = 0; lane < 4; lane++) begin
      write_bank[lane] = bank_of(wposition_i[lane]);
      if (we_i[lane]) begin
        bank_we[write_bank[lane]] = 1'b1;
        writer[write_bank[lane]]  = quad_t'(lane);
      end
    end
  end

  for (genvar index = 0; index < 4; index++) begin : bank
    ram_1r1w #(
        .WIDTH(WIDTH),
        .DEPTH(Depth)
    ) ram (
        .clk_i,
        .re_i   (bank_re[index]),
        .raddr_i(address_of(rposition_i[reader[index]])),
        .rdata_o(bank_rdata[index]),
        .we_i   (bank_we[index]),
        .waddr_i(address_of(wposition_i[writer[index]])),
        .wdata_i(wdata_i[writer[index]])
    );
  end

  // The crossbar back to the lanes.
  always_ff @(posedge clk_i) begin
    if (re_i) source_q <= read_bank;
  end

  for (genvar lane = 0; lane < 4; lane++) begin : g_lane
    assign rdata_o[lane] = bank_rdata[source_q[lane]];
  end

  // Two lanes in one bank would leave another bank without work.
  no_bank_is_read_twice :
  assert property (@(posedge clk_i) re_i |-> &bank_re);
  no_bank_is_written_twice :
  assert property (@(posedge clk_i) $countones(bank_we) == $countones(we_i));
endmodule
