// The digits of X or of Y, which a product's first stage reads by column and leaves as they are.
//
// Whether c or c - M is the result is known only after both have left the wide adder. So a result
// that replaces the operand is kept in both forms, as in the T memory, and a flag names the half
// of the rows that counts. The next product can then start at once.
module strassen_operand #(
    parameter int RADIX = 32,
    parameter int DIGIT = 16,
    localparam int LineBits = $clog2(RADIX),
    localparam int Half = RADIX >> 1
) (
    input  logic                clk_i,
    input  logic                load_i,               // a digit from the host
    input  logic [LineBits-1:0] load_column_i,
    input  logic                replace_i,            // a row from the wide adder
    input  logic                at_least_m_i,         // a cycle after the last of those
    input  logic [LineBits-1:0] wrow_i,
    input  logic [   DIGIT-1:0] wdata_i      [RADIX],
    input  logic                re_i,
    input  logic [LineBits-1:0] rcolumn_i,
    output logic [   DIGIT-1:0] rdata_o      [ Half]  // from one cycle after re_i to the next read
);
  logic [DIGIT-1:0] column[RADIX];
  logic replaced_q, is_upper_q;

  strassen_banks #(
      .RADIX(RADIX),
      .WIDTH(DIGIT)
  ) memory (
      .clk_i,
      .by_column_i(re_i),
      .re_i,
      .rline_i    (rcolumn_i),
      .rdata_o    (column),
      .we_i       (replace_i ? '1 : RADIX'(load_i) << load_column_i),
      .wline_i    (wrow_i),
      .wdata_i
  );

  always_ff @(posedge clk_i) begin
    replaced_q <= replace_i;
    if (load_i) is_upper_q <= 1'b0;
    else if (replaced_q) is_upper_q <= !at_least_m_i;
  end

  always_comb begin
    for (int j = 0; j < Half; j++) rdata_o[j] = is_upper_q ? column[Half+j] : column[j];
  end
endmodule
