// Architecture 2 of Huang, Gaj and El-Ghazawi at radix 4 (their Algorithm 6):
// X * Y * 4^-D mod M, for odd M > X, Y, where X has D = ceil(N / 2) digits.
//
// The chain is that of arch2, with two bits in every x, q and select and three in the
// carry. The last sum is registered after D + E - 1 cycles.
module arch2_radix4
  import host_pkg::*;
  import word_serial_pkg::*;
#(
    parameter int N = 1024,  // operand bits
    parameter int W = 16     // word bits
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
  localparam int E = word_count(N, W);
  localparam int Digits = (N + 1) >> 1;

  if (E < 2) begin : g_check
    $error("arch2_radix4 needs N >= W, for a head and a tail PE");
  end

  logic launch, clear, feed, subtract, last_word;
  logic [E-1:0] collect;

  arch2_control #(
      .N(Digits)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .last_task_i(collect[E-2]),
      .last_word_i(last_word),
      .launch_o   (launch),
      .clear_o    (clear),
      .feed_o     (feed),
      .subtract_o (subtract),
      .done_o
  );

  logic [1:0] x_digit, q_digit;
  logic [N-1:0] y, m;
  logic [E*W-1:0] result;
  logic [E-1:0][W-1:0] y_words, m_words;

  word_serial_operands #(
      .N    (N),
      .DIGIT(2)
  ) operands (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .launch_i (launch),
      .done_i   (done_o),
      .result_i (N'(result)),
      .shift_i  (feed),
      .x_digit_o(x_digit),
      .y_o      (y),
      .m_o      (m)
  );

  assign y_words = (E * W)'(y);
  assign m_words = (E * W)'(m);

  // Entry j of each array comes from PE j.
  logic [W-1:0] word[E];
  logic [2:0] carry[E-1];
  logic [1:0] lsb[E], top_carry;

  // The word is stored unshifted, so the low digit of S is its bits 3 and 2.
  radix4_quotient quotient (
      .s_i (feed ? word[0][3:2] : 2'd0),
      .x_i (x_digit),
      .y_i (y_words[0][1:0]),
      .m1_i(m_words[0][1]),
      .q_o (q_digit)
  );

  // Entry j feeds PE j, so active_q[j + 1] says that PE j holds a fresh sum.
  logic [E-1:1][1:0] x_shift_q, q_shift_q;
  logic [E:1] active_q;

  always_ff @(posedge clk_i) begin
    x_shift_q <= clear ? '0 : $bits(x_shift_q)'({x_shift_q, x_digit});
    q_shift_q <= clear ? '0 : $bits(q_shift_q)'({q_shift_q, q_digit});
    active_q  <= clear ? '0 : {active_q[E-1:1], feed};
  end

  assign collect = active_q & ~{active_q[E-1:1], feed};

  for (genvar j = 0; j < E - 1; j++) begin : pe
    // PE 0 takes its digits from their sources, and has no carry in.
    localparam int Stage = j == 0 ? 1 : j;

    radix4_pe #(
        .W(W)
    ) core (
        .clk_i,
        .clear_i (clear),
        .active_i(j == 0 ? feed : active_q[Stage]),
        .x_i     (j == 0 ? x_digit : x_shift_q[Stage]),
        .q_i     (j == 0 ? q_digit : q_shift_q[Stage]),
        .y_i     (y_words[j]),
        .m_i     (m_words[j]),
        .carry_i (j == 0 ? 3'd0 : carry[Stage-1]),
        .select_i(lsb[j+1]),
        .word_o  (word[j]),
        .lsb_o   (lsb[j]),
        .carry_o (carry[j])
    );
  end

  radix4_pe_f #(
      .W(W)
  ) pe_f (
      .clk_i,
      .clear_i (clear),
      .active_i(active_q[E-1]),
      .x_i     (x_shift_q[E-1]),
      .q_i     (q_shift_q[E-1]),
      .y_i     (y_words[E-1]),
      .m_i     (m_words[E-1]),
      .carry_i (carry[E-2]),
      .word_o  (word[E-1]),
      .lsb_o   (lsb[E-1]),
      .carry_o (top_carry)
  );

  // Each PE's last word is caught while its select bits are still right.
  logic [E-1:0][W-1:0] collected_q;

  always_ff @(posedge clk_i) begin
    for (int j = 0; j < E; j++) if (collect[j]) collected_q[j] <= word[j];
  end

  final_subtract #(
      .W(W),
      .E(E)
  ) subtractor (
      .clk_i,
      .clear_i (clear),
      .enable_i(subtract),
      .z_i     ((E * W)'({top_carry, collected_q} >> 2)),
      .m_i     (m_words),
      .last_o  (last_word),
      .result_o(result)
  );

  host_reader #(
      .WIDTH(E * W)
  ) reader (
      .clk_i,
      .value_i(result),
      .word_i (host_addr_i.word),
      .rdata_o(host_rdata_o)
  );

  sum_is_a_multiple_of_4 :
  assert property (@(posedge clk_i) feed |=> lsb[0] == 2'd0);
endmodule
