// The Coarsely Integrated Operand Scanning method of Koc, Acar and Kaliski, "Analyzing and
// Comparing Montgomery Multiplication Algorithms": X * Y * 2^-N mod M, for odd M > X, Y.
//
// It is Montgomery's loop with words for bits. One multiplier does all 2S^2 + S word
// products, one a cycle, and each word of X costs two more cycles.
module cios
  import host_pkg::*;
  import cios_pkg::*;
#(
    parameter int N = 256,  // operand bits
    parameter int W = 32    // word bits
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
  localparam int S = N / W;
  localparam int IndexBits = $clog2(S);

  if (W < 2 || W > DataBits || N % W != 0 || S < 2) begin : g_check
    $error("cios needs 2 <= W <= 32, and N to be two or more whole words");
  end

  state_e state;
  logic [IndexBits-1:0] i, j, next_j, next_factor;

  cios_control #(
      .S(S)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .state_o      (state),
      .i_o          (i),
      .j_o          (j),
      .next_j_o     (next_j),
      .next_factor_o(next_factor)
  );

  assign done_o = state == DONE;

  logic [W-1:0] x_word, y_word, m_word, m_prime, t_word, reduced;

  cios_operands #(
      .W(W),
      .S(S)
  ) operands (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .launch_i     (start_i && state inside {IDLE, DONE}),
      .factor_addr_i(next_factor),
      .m_addr_i     (next_j),
      .first_row_i  (i == '0),
      .result_we_i  (state == SUBTRACT),
      .result_addr_i(j),
      .result_i     (reduced),
      .x_o          (x_word),
      .y_o          (y_word),
      .m_o          (m_word),
      .m_prime_o    (m_prime)
  );

  // digit_q is the word of X while Y is added, and then q while M is.
  logic [W-1:0] a, b, t, digit_q, carry_d, carry_q, word;
  logic [W:0] top_d, top_q;

  always_comb begin
    unique case (state)
      MULTIPLY: {a, b, t} = {digit_q, y_word, i == '0 ? W'(0) : t_word};
      QUOTIENT: {a, b, t} = {t_word, m_prime, W'(0)};
      default:  {a, b, t} = {digit_q, m_word, t_word};
    endcase
  end

  cios_mac #(
      .W(W)
  ) mac (
      .a_i    (a),
      .b_i    (b),
      .t_i    (t),
      .carry_i(j == '0 ? '0 : carry_q),
      .word_o (word),
      .carry_o(carry_d)
  );

  // What a pass carries out of its last word gathers above the words of T.
  assign top_d = top_q + (W + 1)'(carry_q);

  always_ff @(posedge clk_i) begin
    if (state inside {MULTIPLY, REDUCE}) carry_q <= carry_d;
    if (state == FETCH) digit_q <= x_word;
    if (state == QUOTIENT) digit_q <= word;
    if (state == FETCH && i == '0) top_q <= '0;
    if (state == QUOTIENT) top_q <= top_d;
    if (state == CARRY) top_q <= top_d >> W;
  end

  cios_subtractor #(
      .W(W)
  ) subtractor (
      .clk_i,
      .compare_i(state == COMPARE),
      .first_i  (j == '0),
      .t_i      (t_word),
      .top_i    (top_q[0]),
      .m_i      (m_word),
      .word_o   (reduced)
  );

  // REDUCE stores each word one place lower, which divides by 2^W. Its word 0 is zero.
  logic t_we;
  logic [IndexBits-1:0] t_addr;
  logic [W-1:0] t_data;

  always_comb begin
    unique case (state)
      REDUCE:   {t_we, t_addr, t_data} = {j != '0, j - 1'b1, word};
      CARRY:    {t_we, t_addr, t_data} = {1'b1, IndexBits'(S - 1), top_d[W-1:0]};
      SUBTRACT: {t_we, t_addr, t_data} = {1'b1, j, reduced};
      default:  {t_we, t_addr, t_data} = {state == MULTIPLY, j, word};
    endcase
  end

  ram_1r1w #(
      .WIDTH(W),
      .DEPTH(S)
  ) t_memory (
      .clk_i,
      .re_i   (1'b1),
      .raddr_i(done_o ? IndexBits'(host_addr_i.word) : next_j),
      .rdata_o(t_word),
      .we_i   (t_we),
      .waddr_i(t_addr),
      .wdata_i(t_data)
  );

  assign host_rdata_o = host_data_t'(t_word);

  low_word_is_zero :
  assert property (@(posedge clk_i) disable iff (rst_i) state == REDUCE && j == '0 |-> word == '0);
endmodule
