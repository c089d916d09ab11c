// The multiplier of Wang and Huang, "A Novel Fast Modular Multiplier Architecture for 8,192-bit
// RSA Cryptosystem" (Fig. 3): X * Y / R mod M, with R = 2^n for n = DIGIT * RADIX^2 / 2.
// Montgomery's three products are convolutions, by transforms modulo p = 2^2K - 2^K + 1.
//
// A transform works in place, a line at a time, and writes a beat eight cycles after its issue:
//   read -> rotate -> add -> reduce -> combine -> fetch -> multiply -> fold -> write
// Forward is columns then rows, which leaves point row + RADIX * column of the spectrum at
// (row, column); the inverse is rows then columns, so nothing is ever reordered.
// Memory X ends up with X's spectrum. Everything else happens in memory Y.
module strassen
  import host_pkg::*;
  import strassen_pkg::*;
#(
    parameter int K = 32,
    parameter int RADIX = 32,
    parameter int DIGIT = 16,
    parameter logic [63:0] ROOT = 64'h05fe_eae6_4f2b_9c26  // of order RADIX^2 modulo p
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       host_we_i,
    input  host_addr_t host_addr_i,
    input  host_data_t host_wdata_i,
    output host_data_t host_rdata_o,
    input  logic       start_i,
    output logic       done_o
);
  localparam int LineBits = $clog2(RADIX);
  localparam int Lanes = RADIX >> 2;
  localparam int Piece = 2 * K < DataBits ? 2 * K : DataBits;  // of a spectrum, in a host word
  localparam int PieceIndexBits = $clog2(RADIX * RADIX * 2 * K / Piece);

  if (!(K inside {4, 32})) begin : g_check_k
    $error("K must be 4 or 32, for which 2^2K - 2^K + 1 is a prime with enough roots of unity");
  end
  if (!(RADIX inside {4, 8, 16, 32}) || 2 * LineBits > K) begin : g_check_radix
    $error("RADIX must be 4, 8, 16 or 32, and its square must divide p - 1");
  end
  if (2 * DIGIT + 2 * LineBits > 2 * K) begin : g_check_digit
    $error("DIGIT is too wide: a sum of RADIX^2 / 2 digit products must stay below p");
  end

  typedef logic [2*K-1:0] residue_t;
  typedef logic [LineBits-1:0] line_t;
  typedef logic [DIGIT-1:0] digit_t;

  // What travels beside the data, named after the stage that uses it. The rest of the control
  // stays the same for a whole pass.
  typedef struct packed {
    logic  valid;
    line_t line;
    beat_t beat;
  } ticket_t;

  ticket_t issue, rotate_q, add_q, reduce_q, combine_q, fetch_q, multiply_q, fold_q, write_q;
  op_e op;
  product_e product;
  factor_e factor;
  logic second_stage, written;
  line_t written_line;

  strassen_control #(
      .RADIX(RADIX)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .written_i     (written),
      .written_line_i(written_line),
      .op_o          (op),
      .product_o     (product),
      .second_stage_o(second_stage),
      .factor_o      (factor),
      .issue_o       (issue.valid),
      .line_o        (issue.line),
      .beat_o        (issue.beat),
      .done_o
  );

  logic forward, inverse, by_column;

  assign forward = op inside {OP_FORWARD_X, OP_FORWARD};
  assign inverse = op == OP_INVERSE;
  assign by_column = second_stage ? inverse : forward;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      {rotate_q, add_q, reduce_q, combine_q, fetch_q, multiply_q, fold_q, write_q} <= '0;
    end else begin
      rotate_q <= forward || inverse ? issue : '0;
      {add_q, reduce_q, combine_q, fetch_q} <= {rotate_q, add_q, reduce_q, combine_q};
      {multiply_q, fold_q, write_q} <= {fetch_q, multiply_q, fold_q};
    end
  end

  logic load_x, load_y, load_minus_m, load_m_prime, load_m;
  logic [2*LineBits-2:0] host_index;
  line_t host_row, host_column;
  digit_t host_digit, result_digit;
  logic [PieceIndexBits-1:0] host_piece_index;
  logic [Piece-1:0] host_piece;

  strassen_host_port #(
      .RADIX           (RADIX),
      .DIGIT           (DIGIT),
      .PIECE           (Piece),
      .PIECE_INDEX_BITS(PieceIndexBits)
  ) host (
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .host_rdata_o,
      .x_we_o        (load_x),
      .y_we_o        (load_y),
      .minus_m_we_o  (load_minus_m),
      .digit_index_o (host_index),
      .row_o         (host_row),
      .column_o      (host_column),
      .digit_o       (host_digit),
      .result_digit_i(result_digit),
      .m_prime_we_o  (load_m_prime),
      .m_we_o        (load_m),
      .piece_index_o (host_piece_index),
      .piece_o       (host_piece)
  );

  // The working memories. A line is read in its first beat, and stays at the banks' outputs.
  residue_t x_line[RADIX], y_line[RADIX], wdata[RADIX];
  logic [RADIX-1:0] wmask;
  line_t wline;
  logic on_x, starts_line, fetches_x;

  assign on_x = op == OP_FORWARD_X;
  assign starts_line = issue.valid && issue.beat == '0;
  assign fetches_x = factor == BY_X && fetch_q.valid && fetch_q.beat == '0;

  strassen_banks #(
      .RADIX(RADIX),
      .WIDTH(2 * K)
  ) x_memory (
      .clk_i,
      .by_column_i(by_column),
      .re_i       (on_x ? starts_line : fetches_x),
      .rline_i    (on_x ? issue.line : fetch_q.line),
      .rdata_o    (x_line),
      .we_i       (on_x || load_x ? wmask : '0),
      .wline_i    (wline),
      .wdata_i    (wdata)
  );

  strassen_banks #(
      .RADIX(RADIX),
      .WIDTH(2 * K)
  ) y_memory (
      .clk_i,
      .by_column_i(by_column),
      .re_i       (starts_line && !on_x && op != OP_SUBTRACT),
      .rline_i    (issue.line),
      .rdata_o    (y_line),
      .we_i       ((host_we_i ? load_y : !on_x) ? wmask : '0),
      .wline_i    (wline),
      .wdata_i    (wdata)
  );

  // The transform: one butterfly, and a modular multiplier for each of its outputs in a beat.
  residue_t line[RADIX], outputs[Lanes], factors[Lanes], products[Lanes];

  always_comb begin
    for (int j = 0; j < RADIX; j++) line[j] = on_x ? x_line[j] : y_line[j];
  end

  strassen_butterfly #(
      .K    (K),
      .RADIX(RADIX)
  ) butterfly (
      .clk_i,
      .inverse_i      (inverse),
      .padded_i       (forward && !second_stage),
      .rotate_i       (rotate_q.valid),
      .rotate_beat_i  (rotate_q.beat),
      .add_i          (add_q.valid),
      .reduce_i       (reduce_q.valid),
      .combine_i      (combine_q.valid),
      .combine_beat_i (combine_q.beat),
      .upper_quarter_i(multiply_q.beat[0]),
      .line_i         (line),
      .outputs_o      (outputs)
  );

  strassen_factors #(
      .K    (K),
      .RADIX(RADIX),
      .ROOT (ROOT)
  ) constants (
      .clk_i,
      .m_prime_we_i   (load_m_prime),
      .m_we_i         (load_m),
      .host_word_i    (host_piece_index),
      .host_data_i    (host_piece),
      .factor_i       (factor),
      .inverse_i      (inverse),
      .fetch_i        (fetch_q.valid),
      .fetch_line_i   (fetch_q.line),
      .fetch_beat_i   (fetch_q.beat),
      .multiply_beat_i(multiply_q.beat),
      .x_row_i        (x_line),
      .factors_o      (factors)
  );

  for (genvar l = 0; l < Lanes; l++) begin : lane
    strassen_modmul #(
        .K(K)
    ) modmul (
        .clk_i,
        .multiply_i(multiply_q.valid),
        .fold_i    (fold_q.valid),
        .a_i       (outputs[l]),
        .b_i       (factors[l]),
        .residue_o (products[l])
    );
  end

  // The carries. Digits replace the coefficients in Y, where the next step finds t, u or W.
  digit_t [RADIX-1:0] digits, w_digits;
  logic resolves_q, resolved, resolved_carry, summed;
  line_t resolve_row_q, resolved_row, summed_row;

  always_ff @(posedge clk_i) begin
    resolves_q <= !rst_i && issue.valid && op == OP_CARRY;
    resolve_row_q <= issue.line;
  end

  strassen_carry_resolver #(
      .RADIX(RADIX),
      .WIDTH(2 * K),
      .DIGIT(DIGIT)
  ) resolver (
      .clk_i,
      .rst_i,
      .valid_i       (resolves_q),
      .row_i         (resolve_row_q),
      .coefficients_i(y_line),
      .valid_o       (resolved),
      .row_o         (resolved_row),
      .digits_o      (digits),
      .carry_o       (resolved_carry)
  );

  always_comb begin
    for (int j = 0; j < RADIX; j++) w_digits[j] = y_line[j][DIGIT-1:0];
  end

  strassen_finisher #(
      .RADIX(RADIX),
      .DIGIT(DIGIT)
  ) finisher (
      .clk_i,
      .rst_i,
      .op_i         (op),
      .issue_i      (issue.valid),
      .issue_row_i  (issue.line),
      .w_i          (w_digits),
      .t_we_i       (resolved && product == PRODUCT_T),
      .t_row_i      (resolved_row),
      .t_i          (digits),
      .written_o    (summed),
      .written_row_o(summed_row),
      .minus_m_we_i (load_minus_m),
      .unload_i     (done_o),
      .host_index_i (host_index),
      .host_digit_i (host_digit),
      .host_digit_o (result_digit)
  );

  // What is written: one digit from the host, a row of digits, or a quarter of a line.
  always_comb begin
    wmask = '0;
    if (host_we_i) begin
      wline = host_row;
      wmask[host_column] = 1'b1;
      for (int j = 0; j < RADIX; j++) wdata[j] = residue_t'(host_digit);
    end else if (resolved) begin
      wline = resolved_row;
      wmask = '1;
      for (int j = 0; j < RADIX; j++) wdata[j] = residue_t'(digits[j]);
    end else begin
      wline = write_q.line;
      for (int l = 0; l < Lanes; l++) wmask[output_index(Lanes, write_q.beat, l)] = write_q.valid;
      for (int j = 0; j < RADIX; j++) wdata[j] = products[(j>>1)&(Lanes-1)];
    end
  end

  assign written = summed || resolved || (write_q.valid && write_q.beat == '1);
  assign written_line = summed ? summed_row : resolved ? resolved_row : write_q.line;

  one_writer_at_a_time :
  assert property (@(posedge clk_i) disable iff (rst_i)
      $onehot0({host_we_i, write_q.valid, resolved, summed}));
  pass_starts_with_an_empty_pipeline :
  assert property (@(posedge clk_i) disable iff (rst_i) starts_line && issue.line == '0 |->
      !(rotate_q.valid || combine_q.valid || write_q.valid || resolved || summed));
  product_fits_the_square :
  assert property (@(posedge clk_i) disable iff (rst_i)
      resolved && resolved_row == '1 |-> !resolved_carry);
endmodule
