// The multiplier of Wang and Huang, "A Novel Fast Modular Multiplier Architecture for 8,192-bit
// RSA Cryptosystem" (Section IV-C): X * Y / R mod M, with R = 2^n for n = DIGIT * RADIX^2 / 2.
// Montgomery's three products are convolutions, by transforms modulo p = 2^2K - 2^K + 1.
//
// A transform works in place, a line at a time, and writes a beat eight cycles after its issue:
//   read -> rotate -> add -> reduce -> combine -> fetch -> multiply -> fold -> write
// With 64-bit residues, reduce and multiply take three cycles each, which makes it twelve.
// Forward is columns then rows, which leaves point row + RADIX * column of the spectrum at
// (row, column); the inverse is rows then columns, so nothing is ever reordered.
// Memory X ends up with X's spectrum. Everything else happens in memory Y.
// The operands' digits have a store of their own, where a result can replace them.
module strassen
  import command_pkg::*;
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
  logic starts, second_stage, written;
  line_t written_line;

  // X's spectrum is made afresh for every X * Y, so same_x goes unused.
  /* verilator lint_off UNUSEDSIGNAL */
  command_t command;
  /* verilator lint_on UNUSEDSIGNAL */

  host_command commands (
      .clk_i,
      .start_i  (starts),
      .host_we_i,
      .region_i (host_addr_i.region),
      .written_i(host_wdata_i[$bits(command_t)-1:0]),
      .command_o(command)
  );

  strassen_control #(
      .RADIX(RADIX)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .squares_i     (command.factors inside {X_TIMES_X, Y_TIMES_Y}),
      .written_i     (written),
      .written_line_i(written_line),
      .starts_o      (starts),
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

  // The beats in the last cycle of reduce and of multiply.
  ticket_t reduced, multiplied;

  if (has_cuts(K)) begin : g_cuts
    ticket_t total_q, folded_q, tiles_q, rows_q;

    always_ff @(posedge clk_i) begin
      if (rst_i) {total_q, folded_q, tiles_q, rows_q} <= '0;
      else {total_q, folded_q, tiles_q, rows_q} <= {reduce_q, total_q, multiply_q, tiles_q};
    end

    assign {reduced, multiplied} = {folded_q, rows_q};
  end else begin : g_no_cuts
    assign {reduced, multiplied} = {reduce_q, multiply_q};
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      {rotate_q, add_q, reduce_q, combine_q, fetch_q, multiply_q, fold_q, write_q} <= '0;
    end else begin
      rotate_q <= forward || inverse ? issue : '0;
      {add_q, reduce_q, combine_q, fetch_q} <= {rotate_q, add_q, reduced, combine_q};
      {multiply_q, fold_q, write_q} <= {fetch_q, multiplied, fold_q};
    end
  end

  logic load_x, load_y, load_minus_m, load_m_prime, load_m;
  logic [2*LineBits-2:0] host_index;
  line_t host_row, host_column;
  digit_t host_digit;
  digit_t [RADIX-1:0] result_row;
  logic [PieceIndexBits-1:0] host_piece_index;
  logic [Piece-1:0] host_piece;

  strassen_host_port #(
      .RADIX           (RADIX),
      .DIGIT           (DIGIT),
      .PIECE           (Piece),
      .PIECE_INDEX_BITS(PieceIndexBits)
  ) host (
      .clk_i,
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
      .result_row_i  (result_row),
      .m_prime_we_o  (load_m_prime),
      .m_we_o        (load_m),
      .piece_index_o (host_piece_index),
      .piece_o       (host_piece)
  );

  // The working memories. A line is read in its first beat, and stays at the banks' outputs.
  residue_t x_line[RADIX], y_line[RADIX], wdata[RADIX];
  logic [RADIX-1:0] wmask;
  line_t wline;
  logic on_x, starts_line, on_operand, reads_line, fetches_x;

  assign on_x = op == OP_FORWARD_X;
  assign starts_line = issue.valid && issue.beat == '0;
  assign on_operand = forward && !second_stage && product == PRODUCT_T;
  assign reads_line = starts_line && !on_operand;
  assign fetches_x = factor == BY_X && fetch_q.valid && fetch_q.beat == '0;

  strassen_banks #(
      .RADIX(RADIX),
      .WIDTH(2 * K)
  ) x_memory (
      .clk_i,
      .by_column_i(by_column),
      .re_i       (on_x ? reads_line : fetches_x),
      .rline_i    (on_x ? issue.line : fetch_q.line),
      .rdata_o    (x_line),
      .we_i       (on_x ? wmask : '0),
      .wline_i    (wline),
      .wdata_i    (wdata)
  );

  strassen_banks #(
      .RADIX(RADIX),
      .WIDTH(2 * K)
  ) y_memory (
      .clk_i,
      .by_column_i(by_column),
      .re_i       (reads_line && !on_x && op != OP_SUBTRACT),
      .rline_i    (issue.line),
      .rdata_o    (y_line),
      .we_i       (on_x ? '0 : wmask),
      .wline_i    (wline),
      .wdata_i    (wdata)
  );

  // The transform: one butterfly, and a modular multiplier for each of its outputs in a beat.
  residue_t line[RADIX], outputs[Lanes], factors[Lanes], products[Lanes];
  digit_t operand_digits[RADIX>>1];

  always_comb begin
    for (int j = 0; j < RADIX; j++) line[j] = on_x ? x_line[j] : y_line[j];
    if (on_operand) begin
      for (int j = 0; j < RADIX >> 1; j++) line[j] = residue_t'(operand_digits[j]);
    end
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
      .outputs_i      (outputs),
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
  digit_t [RADIX-1:0] digits, w_digits, sum;
  logic resolves_q, resolved, resolved_carry, summed, at_least_m;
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
      .sum_o        (sum),
      .at_least_m_o (at_least_m),
      .minus_m_we_i (load_minus_m),
      .unload_i     (done_o),
      .host_index_i (host_index),
      .host_digit_i (host_digit),
      .stored_o     (result_row)
  );

  strassen_operands #(
      .RADIX(RADIX),
      .DIGIT(DIGIT)
  ) operands (
      .clk_i,
      .factors_i     (command.factors),
      .x_we_i        (load_x),
      .y_we_i        (load_y),
      .host_row_i    (host_row),
      .host_column_i (host_column),
      .host_digit_i  (host_digit),
      .into_x_i      (summed && command.into_x),
      .into_y_i      (summed && command.into_y),
      .sum_row_i     (summed_row),
      .sum_i         (sum),
      .at_least_m_i  (at_least_m),
      .re_i          (starts_line && on_operand),
      .first_factor_i(on_x),
      .rcolumn_i     (issue.line),
      .digits_o      (operand_digits)
  );

  // What is written: a row of digits, or a quarter of a line.
  always_comb begin
    wmask = '0;
    if (resolved) begin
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
