// Architecture 2 of Huang, Gaj and El-Ghazawi, "New Hardware Architectures for
// Montgomery Modular Multiplication Algorithm": X * Y * 2^-N mod M, for odd M > X, Y.
//
// PE j owns word j of the partial sum S, and runs iteration i in cycle i + j. The words
// of Y and M stay put; x, q and the carry move up one PE a cycle, and the select bit
// comes down. The last sum is registered after N + E - 1 cycles.
module arch2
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

  if (E < 3) begin : g_check
    $error("arch2 needs N >= 2W, for one PE each of the types D, E and F");
  end

  logic launch, clear, feed, subtract, last_task, last_word;

  arch2_control #(
      .N(N)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .last_task_i(last_task),
      .last_word_i(last_word),
      .launch_o   (launch),
      .clear_o    (clear),
      .feed_o     (feed),
      .subtract_o (subtract),
      .done_o
  );

  // Operands. X leaves its register one bit a cycle, with zeros behind it.
  logic x_bit;
  logic [N-1:0] y, m;
  logic [E*W-1:0] result;
  logic [E-1:0][W-1:0] y_words, m_words;

  word_serial_operands #(
      .N(N)
  ) operands (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .launch_i (launch),
      .done_i   (done_o),
      .result_i (N'(result)),
      .shift_i  (feed),
      .x_digit_o(x_bit),
      .y_o      (y),
      .m_o      (m)
  );

  assign y_words = (E * W)'(y);
  assign m_words = (E * W)'(m);

  // The two shift registers of Section 4, and a third that marks the PEs with a task.
  // Bit j feeds PE j, so active_q[j + 1] says that PE j holds a fresh sum.
  logic q_bit;
  logic [E-1:1] x_shift_q, q_shift_q;
  logic [E:1] active_q;

  always_ff @(posedge clk_i) begin
    if (clear) begin
      x_shift_q <= '0;
      q_shift_q <= '0;
      active_q  <= '0;
    end else begin
      x_shift_q <= {x_shift_q[E-2:1], x_bit};
      q_shift_q <= {q_shift_q[E-2:1], q_bit};
      active_q  <= {active_q[E-1:1], feed};
    end
  end

  // The chain. Entry j of each array comes from PE j.
  logic [W-1:0] word[E];
  logic [1:0] carry[E-1];
  logic lsb[1:E-1];
  logic top_carry;

  arch2_pe_d #(
      .W(W)
  ) pe_d (
      .clk_i,
      .clear_i (clear),
      .active_i(feed),
      .first_i (1'b0),
      .x_i     (x_bit),
      .y_i     (y_words[0]),
      .m_i     (m_words[0]),
      .select_i(lsb[1]),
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
        .clear_i (clear),
        .active_i(active_q[j]),
        .x_i     (x_shift_q[j]),
        .q_i     (q_shift_q[j]),
        .y_i     (y_words[j]),
        .m_i     (m_words[j]),
        .s_i     (s[W-1:1]),
        .carry_i (carry[j-1]),
        .select_i(lsb[j+1]),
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
      .clear_i (clear),
      .active_i(active_q[E-1]),
      .first_i (1'b0),
      .x_i     (x_shift_q[E-1]),
      .q_i     (q_shift_q[E-1]),
      .y_i     (y_words[E-1]),
      .m_i     (m_words[E-1]),
      .carry_i (carry[E-2]),
      .word_o  (word[E-1]),
      .lsb_o   (lsb[E-1]),
      .carry_o (top_carry)
  );

  // Read-out. A PE's last word is right for one cycle only, since its select bit moves
  // on, so it is caught as the end of the activity passes.
  logic [E-1:0] collect;
  logic [W-1:0] collected_q[E];
  logic [E-1:0][W-1:0] z;

  assign collect   = active_q & ~{active_q[E-1:1], feed};
  assign last_task = collect[E-2];

  for (genvar j = 0; j < E; j++) begin : g_collect
    always_ff @(posedge clk_i) begin
      if (collect[j]) collected_q[j] <= word[j];
    end

    // The last halving is wiring.
    if (j == E - 1) begin : g_top
      assign z[j] = {top_carry, collected_q[j][W-1:1]};
    end else begin : g_lower
      assign z[j] = {collected_q[j+1][0], collected_q[j][W-1:1]};
    end
  end

  final_subtract #(
      .W(W),
      .E(E)
  ) subtractor (
      .clk_i,
      .clear_i (clear),
      .enable_i(subtract),
      .z_i     (z),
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

  result_is_reduced :
  assert property (@(posedge clk_i) disable iff (rst_i) $rose(done_o) |-> result < m_words);
endmodule
