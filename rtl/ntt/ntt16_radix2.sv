// The radix-2 16-point transform of Chang, Lee, Goi and Hwang, "High Performance Integer
// Multiplier on FPGA with Radix-4 Number Theoretic Transform", as a whole multiplier:
// X * Y for operands of 8 digits, modulo p = 2^2K - 2^K + 1 inside.
//
// One butterfly unit does all the arithmetic, in a five-stage pipeline:
//   address -> read -> multiply -> reduce -> add and write
// A result can be read four cycles after its operands were, and the schedule never needs
// it sooner, so a transform takes 32 + 4 cycles without a stall.
module ntt16_radix2
  import host_pkg::*;
  import ntt16_pkg::*;
#(
    parameter int K = 32,
    parameter int DIGIT = 24,
    parameter int ROOT = 4096  // of order 16 modulo p
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       host_we_i,
    input  host_addr_t host_addr_i,
    // Only the low DIGIT bits of a word carry a digit.
    /* verilator lint_off UNUSEDSIGNAL */
    input  host_data_t host_wdata_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output host_data_t host_rdata_o,
    input  logic       start_i,
    output logic       done_o
);
  typedef logic [2*K-1:0] residue_t;
  localparam residue_t P = {{K{1'b1}}, K'(1)};
  localparam residue_t InverseOfPoints = P - (P >> 4);

  if (2 * DIGIT + 3 >= 2 * K) begin : g_check
    $error("DIGIT is too wide: a sum of 8 digit products must stay below p");
  end

  // Address stage.
  op_e issue_op;
  logic [4:0] issue_number;
  point_t issue_a, issue_b, issue_exponent;
  logic issue_last, last_write, clear;

  ntt16_radix2_control control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .last_write_i(last_write),
      .op_o        (issue_op),
      .number_o    (issue_number),
      .last_o      (issue_last),
      .clear_o     (clear),
      .done_o
  );

  ntt16_radix2_schedule schedule (
      .op_i      (issue_op),
      .number_i  (issue_number),
      .a_o       (issue_a),
      .b_o       (issue_b),
      .exponent_o(issue_exponent)
  );

  // What travels beside the data, named after the stage that uses it.
  typedef struct packed {
    op_e    op;
    logic   last;
    point_t a;
    point_t b;
  } ticket_t;

  ticket_t read_q, multiply_q, reduce_q, write_q;
  point_t read_exponent_q, multiply_exponent_q;

  always_ff @(posedge clk_i) begin
    read_exponent_q <= issue_exponent;
    multiply_exponent_q <= read_exponent_q;
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      {read_q, multiply_q, reduce_q, write_q} <= '0;
    end else begin
      read_q <= '{issue_op, issue_last, issue_a, issue_b};
      multiply_q <= read_q;
      // A coefficient on its way to the carry resolver does not need the butterfly.
      reduce_q <= multiply_q.op == OP_CARRY ? '0 : multiply_q;
      write_q <= reduce_q;
    end
  end

  assign last_write = write_q.last || (multiply_q.op == OP_CARRY && multiply_q.last);

  // Read and write stages. A digit from the host lands together with the zero that pads
  // it, eight positions up. The product replaces Y.
  residue_t x_a, x_b, y_a, y_b, sum, difference, product, wdata_a, wdata_b;
  point_t waddr_a, waddr_b;
  logic writes_one, x_we, y_we_a, y_we_b;

  assign writes_one = write_q.op inside {OP_POINTWISE, OP_SCALE};
  assign waddr_a = host_we_i ? {1'b0, host_addr_i.word[2:0]} : write_q.a;
  assign waddr_b = host_we_i ? {1'b1, host_addr_i.word[2:0]} : write_q.b;
  assign wdata_a = host_we_i ? residue_t'(host_wdata_i[DIGIT-1:0]) : sum;
  assign wdata_b = host_we_i ? '0 : writes_one ? product : difference;

  assign x_we = host_we_i ? host_addr_i.region == host_region_t'(RegionX)
                          : write_q.op == OP_FORWARD_X;
  assign y_we_a = host_we_i ? host_addr_i.region == host_region_t'(RegionY)
                            : write_q.op inside {OP_FORWARD_Y, OP_INVERSE};
  assign y_we_b = y_we_a || writes_one;

  ntt16_pair_memory #(
      .WIDTH(2 * K)
  ) x_memory (
      .clk_i,
      .re_i     (read_q.op inside {OP_FORWARD_X, OP_POINTWISE}),
      .raddr_a_i(read_q.a),
      .raddr_b_i(read_q.b),
      .rdata_a_o(x_a),
      .rdata_b_o(x_b),
      .we_a_i   (x_we),
      .we_b_i   (x_we),
      .waddr_a_i(waddr_a),
      .waddr_b_i(waddr_b),
      .wdata_a_i(wdata_a),
      .wdata_b_i(wdata_b)
  );

  ntt16_pair_memory #(
      .WIDTH(2 * K)
  ) y_memory (
      .clk_i,
      .re_i     (!(read_q.op inside {OP_NONE, OP_FORWARD_X})),
      .raddr_a_i(read_q.a),
      .raddr_b_i(read_q.b),
      .rdata_a_o(y_a),
      .rdata_b_o(y_b),
      .we_a_i   (y_we_a),
      .we_b_i   (y_we_b),
      .waddr_a_i(waddr_a),
      .waddr_b_i(waddr_b),
      .wdata_a_i(wdata_a),
      .wdata_b_i(wdata_b)
  );

  // Multiply, reduce and add stages. The pointwise product and the division by 16
  // borrow the butterfly's multiplier.
  residue_t twiddle, factor;

  ntt16_twiddle_rom #(
      .K   (K),
      .ROOT(ROOT)
  ) rom (
      .exponent_i(multiply_exponent_q),
      .twiddle_o (twiddle)
  );

  always_comb begin
    unique case (multiply_q.op)
      OP_POINTWISE: factor = x_b;
      OP_SCALE: factor = InverseOfPoints;
      default: factor = twiddle;
    endcase
  end

  radix2_butterfly #(
      .K(K)
  ) butterfly (
      .clk_i,
      .a_i         (multiply_q.op == OP_FORWARD_X ? x_a : y_a),
      .b_i         (multiply_q.op == OP_FORWARD_X ? x_b : y_b),
      .w_i         (factor),
      .sum_o       (sum),
      .difference_o(difference),
      .product_o   (product)
  );

  logic [Points*DIGIT-1:0] result;

  carry_resolver #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .DIGITS(Points)
  ) carries (
      .clk_i,
      .clear_i      (clear),
      .valid_i      (multiply_q.op == OP_CARRY),
      .index_i      (multiply_q.b),
      .coefficient_i(y_b),
      .product_o    (result)
  );

  host_reader #(
      .WIDTH(Points * DIGIT)
  ) reader (
      .clk_i,
      .value_i(result),
      .word_i (host_addr_i.word),
      .rdata_o(host_rdata_o)
  );

  // Whether an operation in flight has yet to write a position that is being read.
  function automatic logic is_awaited(op_e op, point_t a, point_t b);
    return op inside {OP_FORWARD_X, OP_FORWARD_Y, OP_INVERSE} && read_q.op != OP_NONE &&
        (a == read_q.a || a == read_q.b || b == read_q.a || b == read_q.b);
  endfunction

  no_read_before_write :
  assert property (@(posedge clk_i) disable iff (rst_i)
      !is_awaited(multiply_q.op, multiply_q.a, multiply_q.b) &&
      !is_awaited(reduce_q.op, reduce_q.a, reduce_q.b) &&
      !is_awaited(write_q.op, write_q.a, write_q.b));
endmodule
