// Architecture 2 of Huang, Gaj and El-Ghazawi with the two savings that their text names.
//
// Section 2: if 2^N > 4M, then X, Y < 2M give Z = X * Y * 2^-N (mod M) with Z < 2M. So
// nothing is subtracted, and a result can be the next operand as it is.
//
// Section 6: independent products overlap, one every N cycles. A marker travels up the
// chain with each first iteration, and makes every PE begin from S = 0 with its new Y.
module arch2_streaming
  import host_pkg::*;
#(
    parameter int N = 1026,  // iterations: two more than the bits of M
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
  localparam int E = (N + W) / W;  // words for N + 1 bits

  if (E < 3) begin : g_check
    $error("arch2_streaming needs N >= 2W, for one PE each of the types D, E and F");
  end

  // Bit j of each shift register feeds PE j, so bit j + 1 tells of the sum that it holds.
  logic clear, launch, feed, last_bit, x_bit, q_bit;
  logic [E-1:1] x_shift_q, q_shift_q;
  logic [E:1] active_q;
  logic [E-1:0] first_q;
  logic [E+1:1] last_q;

  streaming_control #(
      .N(N)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .last_task_i(last_q[E-1]),
      .clear_o    (clear),
      .launch_o   (launch),
      .feed_o     (feed),
      .last_bit_o (last_bit),
      .done_o
  );

  always_ff @(posedge clk_i) begin
    x_shift_q <= {x_shift_q[E-2:1], x_bit};
    q_shift_q <= {q_shift_q[E-2:1], q_bit};
    active_q  <= clear ? '0 : {active_q[E-1:1], feed};
    first_q   <= {clear ? '0 : first_q[E-2:0], launch};
    last_q    <= clear ? '0 : {last_q[E:1], last_bit};
  end

  logic [E-1:0][W-1:0] y_words, m_words;
  logic [E*W-1:0] z;

  streaming_operands #(
      .N(N),
      .W(W),
      .E(E)
  ) operands (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .done_i  (done_o),
      .result_i(N'(z)),
      .take_i  ({first_q[E-2:0], launch}),
      .shift_i (feed),
      .x_bit_o (x_bit),
      .y_o     (y_words),
      .m_o     (m_words)
  );

  // The chain. A first iteration has nothing to guess: the bit from above is that of the
  // product before, and must not select.
  logic [W-1:0] word[E];
  logic [1:0] carry[E-1];
  logic lsb[1:E-1];
  logic top_carry;

  arch2_pe_d #(
      .W(W)
  ) pe_d (
      .clk_i,
      .clear_i (1'b0),
      .active_i(feed),
      .first_i (first_q[0]),
      .x_i     (x_bit),
      .y_i     (y_words[0]),
      .m_i     (m_words[0]),
      .select_i(lsb[1] && !first_q[1]),
      .q_o     (q_bit),
      .word_o  (word[0]),
      .carry_o (carry[0])
  );

  for (genvar j = 1; j < E - 1; j++) begin : pe
    logic [W-1:0] s;

    speculative_pe #(
        .W(W)
    ) core (
        .clk_i,
        .clear_i (1'b0),
        .active_i(active_q[j]),
        .x_i     (x_shift_q[j]),
        .q_i     (q_shift_q[j]),
        .y_i     (y_words[j]),
        .m_i     (m_words[j]),
        .s_i     (first_q[j] ? '0 : s[W-1:1]),
        .carry_i (carry[j-1]),
        .select_i(lsb[j+1] && !first_q[j+1]),
        .word_o  (s),
        .lsb_o   (lsb[j]),
        .carry_o (carry[j])
    );

    assign word[j] = s;
  end

  arch2_pe_f #(
      .W(W)
  ) pe_f (
      .clk_i,
      .clear_i (1'b0),
      .active_i(active_q[E-1]),
      .first_i (first_q[E-1]),
      .x_i     (x_shift_q[E-1]),
      .q_i     (q_shift_q[E-1]),
      .y_i     (y_words[E-1]),
      .m_i     (m_words[E-1]),
      .carry_i (carry[E-2]),
      .word_o  (word[E-1]),
      .lsb_o   (lsb[E-1]),
      .carry_o (top_carry)
  );

  // Each last word is caught as the marker passes. Z is whole E + 1 cycles after the last
  // bit of X, and stays until the first word of the next result comes.
  logic [E-1:0] collect;
  logic [E-1:0][W-1:0] collected_q;
  logic is_whole;

  assign collect  = last_q[E:1];
  assign is_whole = last_q[E+1];

  always_ff @(posedge clk_i) begin
    for (int j = 0; j < E; j++) if (collect[j]) collected_q[j] <= word[j];
  end

  assign z = collected_q >> 1;

  host_reader #(
      .WIDTH(E * W)
  ) reader (
      .clk_i,
      .value_i(z),
      .word_i (host_addr_i.word),
      .rdata_o(host_rdata_o)
  );

  // S < 3M, so a whole sum is below 6M and fits the words.
  top_never_carries :
  assert property (@(posedge clk_i) disable iff (rst_i) active_q[E] |-> !top_carry);

  result_can_be_an_operand :
  assert property (@(posedge clk_i) disable iff (rst_i) is_whole |-> z < m_words << 1);
endmodule
