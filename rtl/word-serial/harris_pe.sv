// The processing element of Harris et al. (Huang's Section 6). It leaves S where it is
// and doubles Y and M instead. Doubling needs a bit of the word below, which has already
// passed, so the next PE can follow one cycle behind without guessing.
//
// The lowest live bit moves up by one in every PE. After W of them the lowest words of S,
// Y and M are all zeros, and are dropped by holding the markers back for a cycle.
module harris_pe
  import ring_pkg::*;
#(
    parameter int W = 16,
    parameter int LIVE_BIT = 0  // the bits of word 0 below it are zeros
) (
    input  logic         clk_i,
    input  logic         clear_i,
    input  logic         x_i,      // read with the first word
    input  tag_t         tag_i,
    input  logic [W-1:0] y_i,
    input  logic [W-1:0] m_i,
    input  logic [W-1:0] s_i,
    output tag_t         tag_o,
    output logic [W-1:0] y_o,      // doubled
    output logic [W-1:0] m_o,      // doubled
    output logic [W-1:0] s_o,
    output logic         ending_o  // the last word leaves in the next cycle
);
  typedef struct packed {
    logic [1:0]   carry;
    logic [W-1:0] word;
  } sum_t;

  logic x, x_q, q, q_q, y_top_q, m_top_q;
  logic [W-1:0] xy, qm, y_q, m_q;
  sum_t sum_d, sum_q;
  tag_t tag_q;

  assign x = tag_i.first ? x_i : x_q;
  assign xy = x ? y_i : '0;
  assign q = tag_i.first ? xy[LIVE_BIT] ^ s_i[LIVE_BIT] : q_q;
  assign qm = q ? m_i : '0;
  assign sum_d = (W + 2)'(s_i) + (W + 2)'(xy) + (W + 2)'(qm) + (W + 2)'(sum_q.carry);

  // A stream has a word to spare, so no carry or top bit is left over for the next one.
  // Between streams the registers hold zeros, which is the new top word after a drop.
  always_ff @(posedge clk_i) begin
    if (clear_i || !tag_i.valid) begin
      tag_q <= '0;
      sum_q <= '0;
      {y_top_q, y_q} <= '0;
      {m_top_q, m_q} <= '0;
    end else begin
      tag_q <= tag_i;
      sum_q <= sum_d;
      {y_top_q, y_q} <= {y_i, y_top_q};
      {m_top_q, m_q} <= {m_i, m_top_q};
      x_q <= x;
      q_q <= q;
    end
  end

  if (LIVE_BIT == W - 1) begin : drop
    tag_t tag_late_q;

    always_ff @(posedge clk_i) tag_late_q <= clear_i ? '0 : tag_q;

    assign tag_o = tag_late_q;
    assign ending_o = tag_q.last;

    dropped_words_are_zeros :
    assert property (@(posedge clk_i) tag_q.first |-> {sum_q.word, y_q, m_q} == '0);
  end else begin : g_pass
    assign tag_o = tag_q;
    assign ending_o = tag_i.last;
  end

  assign y_o = y_q;
  assign m_o = m_q;
  assign s_o = sum_q.word;

  nothing_is_left_over :
  assert property (@(posedge clk_i) tag_q.last |-> {sum_q.carry, y_top_q, m_top_q} == '0);
endmodule
