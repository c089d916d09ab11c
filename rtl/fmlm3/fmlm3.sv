// FMLM3, from Dai, Chen, Cheung and Koc, "Area-time Efficient Architecture of FFT-based
// Montgomery Multiplication": t = x * y / R mod N, with R = 2^l - 1 and l = POINTS * DIGIT.
//
// A cyclic convolution multiplies modulo R and a negacyclic one modulo Q' = 2^l + 1, so no
// operand is padded with zeros. Operands arrive as spectra modulo M = 2^RING + 1. The result
// stays in the digit RAM, and its two spectra replace the operands that the command names.
module fmlm3
  import host_pkg::*;
  import command_pkg::*;
  import fmlm3_pkg::*;
#(
    parameter int ALGORITHM = 3,  // 2: seven transforms; 3: five, in a larger ring
    parameter int POINTS = 64,
    parameter int DIGIT = 16,
    parameter int RING = 64,
    parameter int BUTTERFLIES = 2,
    parameter int CORE = 24  // the widest operand of a core multiplier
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
  localparam int V = $clog2(POINTS);
  localparam int U = DIGIT;
  localparam int K = RING;
  localparam int G = 4 * U < K + 2 ? 4 : 2;  // digits in a segment, by section 5.3
  // Section 5.3.1 needs the high part of g, of u + v + 1 bits, to fit two digits.
  localparam bit FoldsLow = ALGORITHM == 2 && U > V;

  typedef logic [3*U+2*V+K:0] bound_t;
  localparam bound_t LargestDigit = bound_t'({U{1'b1}});
  localparam bound_t LargestSum = LargestDigit * LargestDigit << V;
  localparam bound_t TwoToTheK = bound_t'(1) << K;

  if (ALGORITHM != 2 && ALGORITHM != 3) begin : g_algorithm
    $error("ALGORITHM must be 2 or 3");
  end else if (BUTTERFLIES != 1 && BUTTERFLIES != 2) begin : g_butterflies
    $error("BUTTERFLIES must be 1 or 2");
  end else if (POINTS != 1 << V || V < 3 || V > 8) begin : g_points
    $error("POINTS must be a power of two from 8 to 256");
  end else if ((2 * K != POINTS && K != K >> V << V) || K > 511) begin : g_ring
    $error("RING must be half of POINTS or a multiple of it, and below 512");
  end else if (2 * LargestSum > TwoToTheK) begin : g_overflow
    $error("RING is too small: M must exceed 2P(B - 1)^2");
  end else if (ALGORITHM == 3 && LargestSum * LargestDigit << V > TwoToTheK) begin : g_triple
    $error("RING is too small for Algorithm 3: M must exceed P^2 (B - 1)^3");
  end else if (2 * (K - U + 2) > BUTTERFLIES * POINTS * U) begin : g_carry
    $error("RING is too large: an accumulator's carry must be shorter than its digits");
  end else if (CORE < 4) begin : g_core
    $error("CORE must be at least 4");
  end

  logic start_product, start_transform, start_pass, multiplied, transformed, passed;
  logic keeps_result, reuses, idle;
  product_t product;
  transform_e kind;
  pass_e pass;

  fmlm3_control #(
      .ALGORITHM(ALGORITHM),
      .FOLDS_LOW(FoldsLow)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .reuses_i         (reuses),
      .multiplied_i     (multiplied),
      .transformed_i    (transformed),
      .passed_i         (passed),
      .start_product_o  (start_product),
      .start_transform_o(start_transform),
      .start_pass_o     (start_pass),
      .product_o        (product),
      .transform_o      (kind),
      .keeps_result_o   (keeps_result),
      .pass_o           (pass),
      .idle_o           (idle),
      .done_o
  );

  slot_t load;
  region_e load_region;
  logic [K:0] load_value;
  logic load_n;
  position_t host_digit;
  logic [Banks-1:0][U-1:0] digits_written;
  // One butterfly and segments of two digits leave two lanes over.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [Banks-1:0][U-1:0] digits_read;
  /* verilator lint_on UNUSEDSIGNAL */

  fmlm3_host_port #(
      .U(U),
      .K(K)
  ) host (
      .clk_i,
      .rst_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .host_rdata_o,
      .load_o       (load),
      .region_o     (load_region),
      .value_o      (load_value),
      .n_we_o       (load_n),
      .digit_index_o(host_digit),
      .digit_i      (digits_read[0])
  );

  command_t command;

  host_command commands (
      .clk_i,
      .start_i,
      .host_we_i,
      .region_i (host_addr_i.region),
      .written_i(host_wdata_i[$bits(command_t)-1:0]),
      .command_o(command)
  );

  // The spectral side.
  ticket_t stage_read;
  access_t stage_writes, transform_reads;
  slot_t factor_read, c_read, product_write;
  slot_t [1:0] transform_writes, carries;
  logic [2:0] write_stage;
  logic [K:0] row[Banks], stage_values[Banks], x, y, a, b, c, product_value;
  logic [1:0][U-1:0] transform_digits;
  logic signed [K-U+2:0] middle, high;
  logic is_result, t_odd, xy_odd, n_odd;

  assign is_result = keeps_result && write_stage == 3'(V - 1);

  fmlm3_operands #(
      .V(V),
      .K(K)
  ) operands (
      .clk_i,
      .command_i      (command),
      .reuses_o       (reuses),
      .load_i         (load),
      .load_region_i  (load_region),
      .load_value_i   (load_value),
      .is_result_i    (is_result),
      .negacyclic_i   (kind == NCT),
      .result_writes_i(stage_writes),
      .result_values_i(stage_values),
      .product_i      (product),
      .factor_read_i  (factor_read),
      .x_o            (x),
      .y_o            (y),
      .z0_i           (a),
      .t_odd_i        (t_odd),
      .xy_odd_o       (xy_odd),
      .n_odd_o        (n_odd)
  );

  fmlm3_spectrum_rams #(
      .V(V),
      .K(K)
  ) spectra (
      .clk_i,
      .clear_i         (idle || done_o),
      .load_i          (load),
      .load_region_i   (load_region),
      .load_value_i    (load_value),
      .transform_done_i(transformed),
      .stage_read_i    (stage_read),
      .row_o           (row),
      .odd_stage_i     (write_stage[0]),
      .stage_writes_i  (stage_writes),
      .stage_values_i  (stage_values),
      .product_i       (product),
      .product_done_i  (multiplied),
      .factor_read_i   (factor_read),
      .x_i             (x),
      .y_i             (y),
      .a_o             (a),
      .b_o             (b),
      .c_read_i        (c_read),
      .c_o             (c),
      .product_write_i (product_write),
      .product_value_i (product_value)
  );

  fmlm3_transform #(
      .V(V),
      .U(U),
      .K(K),
      .BUTTERFLIES(BUTTERFLIES)
  ) transform (
      .clk_i,
      .rst_i,
      .start_i       (start_transform),
      .kind_i        (kind),
      .done_o        (transformed),
      .read_o        (stage_read),
      .row_i         (row),
      .write_stage_o (write_stage),
      .writes_o      (stage_writes),
      .values_o      (stage_values),
      .digit_reads_o (transform_reads),
      .digits_i      (digits_read[2*BUTTERFLIES-1:0]),
      .carries_i     (carries),
      .digit_writes_o(transform_writes),
      .digits_o      (transform_digits),
      .middle_o      (middle),
      .high_o        (high)
  );

  fmlm3_multiply_add #(
      .V(V),
      .K(K),
      .CORE(CORE)
  ) multiplier (
      .clk_i,
      .rst_i,
      .start_i (start_product),
      .adds_i  (product.adds_z2),
      .done_o  (multiplied),
      .read_o  (factor_read),
      .a_i     (a),
      .b_i     (b),
      .c_read_o(c_read),
      .c_i     (c),
      .write_o (product_write),
      .result_o(product_value)
  );

  // The time-domain side.
  slot_t segment_read, segment_write, n_read;
  logic [G*U-1:0] n_segment, segment;

  ram_1r1w #(
      .WIDTH(G * U),
      .DEPTH(POINTS >> $clog2(G))
  ) modulus (
      .clk_i,
      .re_i   (n_read.valid),
      .raddr_i((V - $clog2(G))'(n_read.index)),
      .rdata_o(n_segment),
      .we_i   (load_n),
      .waddr_i((V - $clog2(G))'(load.index)),
      .wdata_i(load_value[G*U-1:0])
  );

  fmlm3_time_unit #(
      .V(V),
      .U(U),
      .K(K),
      .G(G),
      .HAS_MIDDLE(BUTTERFLIES == 1),
      .FOLDS_LOW(FoldsLow)
  ) adders (
      .clk_i,
      .rst_i,
      .start_i    (start_pass),
      .pass_i     (pass),
      .done_o     (passed),
      .middle_i   (middle),
      .high_i     (high),
      .xy_odd_i   (xy_odd),
      .n_odd_i    (n_odd),
      .odd_o      (t_odd),
      .carries_o  (carries),
      .read_o     (segment_read),
      .segment_i  (digits_read[G-1:0]),
      .n_read_o   (n_read),
      .n_segment_i(n_segment),
      .write_o    (segment_write),
      .segment_o  (segment)
  );

  function automatic access_t digits_of(slot_t slot);
    access_t access = '0;
    for (int i = 0; i < G; i++) access[i] = '{slot.valid, slot.index << $clog2(G) | position_t'(i)};
    return access;
  endfunction

  access_t digit_reads, digit_writes;

  always_comb begin
    if (done_o) digit_reads = access_t'({1'b1, host_digit});
    else if (segment_read.valid) digit_reads = digits_of(segment_read);
    else digit_reads = transform_reads;
  end

  assign digit_writes = segment_write.valid ? digits_of(segment_write)
                                            : access_t'(transform_writes);
  assign digits_written = segment_write.valid ? (Banks * U)'(segment)
                                              : (Banks * U)'(transform_digits);

  fmlm3_digit_ram #(
      .V(V),
      .U(U)
  ) digits (
      .clk_i,
      .reads_i (digit_reads),
      .rdata_o (digits_read),
      .writes_i(digit_writes),
      .wdata_i (digits_written)
  );
endmodule
