// A square of words: RADIX dual-port banks between two interchange units. It reads a whole
// line and writes any words of another in the same cycle.
//
// Point (row, column) lies in bank row + column (mod RADIX) at address row, so that every
// row and every column has exactly one word in each bank. For RADIX = 4:
//   address 0:   0  1  2  3
//   address 1:   7  4  5  6
//   address 2:  10 11  8  9
//   address 3:  13 14 15 12
module strassen_banks #(
    parameter int RADIX = 32,
    parameter int WIDTH = 64,
    localparam int LineBits = $clog2(RADIX)
) (
    input  logic                clk_i,
    input  logic                by_column_i,
    input  logic                re_i,
    input  logic [LineBits-1:0] rline_i,
    output logic [   WIDTH-1:0] rdata_o    [RADIX],  // from one cycle after re_i to the next read
    input  logic [   RADIX-1:0] we_i,                // one for each word of the line
    input  logic [LineBits-1:0] wline_i,
    input  logic [   WIDTH-1:0] wdata_i    [RADIX]
);
  // One copy of the C++ serves X and Y.
  /* verilator no_inline_module */

  typedef logic [LineBits-1:0] line_t;

  logic [WIDTH-1:0] bank_rdata[RADIX], bank_wdata[RADIX];
  logic [RADIX-1:0] bank_we;
  line_t bank_raddr[RADIX], bank_waddr[RADIX];
  line_t rline_q;

  strassen_interchange #(
      .COUNT(RADIX),
      .WIDTH(WIDTH)
  ) write_interchange (
      .amount_i(-wline_i),
      .words_i (wdata_i),
      .words_o (bank_wdata)
  );

  for (genvar b = 0; b < RADIX; b++) begin : bank
    assign bank_we[b] = we_i[line_t'(b)-wline_i];
    assign bank_raddr[b] = by_column_i ? line_t'(b) - rline_i : rline_i;
    assign bank_waddr[b] = by_column_i ? line_t'(b) - wline_i : wline_i;

    ram_1r1w #(
        .WIDTH(WIDTH),
        .DEPTH(RADIX)
    ) ram (
        .clk_i,
        .re_i,
        .raddr_i(bank_raddr[b]),
        .rdata_o(bank_rdata[b]),
        .we_i   (bank_we[b]),
        .waddr_i(bank_waddr[b]),
        .wdata_i(bank_wdata[b])
    );
  end

  always_ff @(posedge clk_i) begin
    if (re_i) rline_q <= rline_i;
  end

  strassen_interchange #(
      .COUNT(RADIX),
      .WIDTH(WIDTH)
  ) read_interchange (
      .amount_i(rline_q),
      .words_i (bank_rdata),
      .words_o (rdata_o)
  );

  // Goes from the wanted points to their banks, the other way round from the logic above:
  // no bank may be asked twice, and each must be enabled at its point's address.
  function automatic logic has_no_conflict(logic [RADIX-1:0] wanted, line_t line,
                                           logic [RADIX-1:0] enabled, line_t address[RADIX]);
    logic [RADIX-1:0] asked = '0;
    for (int j = 0; j < RADIX; j++) begin
      line_t row = by_column_i ? line_t'(j) : line;
      line_t column = by_column_i ? line : line_t'(j);
      line_t home = row + column;
      if (wanted[j]) begin
        if (asked[home] || address[home] != row) return 1'b0;
        asked[home] = 1'b1;
      end
    end
    return asked == enabled;
  endfunction

  always_ff @(posedge clk_i) begin
    one_read_per_bank : assert (!re_i || has_no_conflict('1, rline_i, '1, bank_raddr));
    one_write_per_bank : assert (has_no_conflict(we_i, wline_i, bank_we, bank_waddr));
    // The banks would return the old words.
    no_read_of_line_being_written : assert (!(re_i && we_i != '0 && rline_i == wline_i));
  end
endmodule
