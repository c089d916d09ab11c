// The processing element of Architecture 1 with S in carry-save form (Section 3).
// A word of the sum is worth SS + 2 * SC. Halving it leaves SC whole, so only the top bit
// of SS is missing. SS joins in the second row of full adders, where guessing that bit
// costs one full adder more.
module arch1_carry_save_pe
  import ring_pkg::*;
#(
    parameter int W = 16
) (
    input  logic         clk_i,
    input  logic         clear_i,
    input  logic         x_i,      // read with the first word
    input  tag_t         tag_i,
    input  logic [W-1:0] y_i,
    input  logic [W-1:0] m_i,
    input  logic [W-1:0] sc_i,
    input  logic [W-2:0] s_i,      // bits W-1..1 of a word of the previous SS
    input  logic         lsb_i,    // its bit 0
    input  logic         top_i,    // with the last word, the carry out of it
    output tag_t         tag_o,
    output logic [W-1:0] y_o,
    output logic [W-1:0] m_o,
    output logic [W-1:0] sc_o,
    output logic [W-2:0] s_o,
    output logic         lsb_o,
    output logic         top_o
);
  logic x, x_q, q, q_q, top_q, carry_q, select;
  logic [W-1:0] xy, qm, y_q, m_q, partial, carries, carries_in, ss;
  logic [W-2:0] low_ss_d, low_ss_q, low_sc_d, low_sc_q;
  logic [1:0] even_d, even_q, odd_d, odd_q, chosen;  // the top bits {SC, SS}
  tag_t tag_q;

  assign x  = tag_i.first ? x_i : x_q;
  assign xy = x ? y_i : '0;
  assign q  = tag_i.first ? xy[0] ^ s_i[0] ^ sc_i[0] : q_q;
  assign qm = q ? m_i : '0;

  carry_save_adder #(
      .WIDTH(W)
  ) first_row (
      .a_i    (sc_i),
      .b_i    (xy),
      .c_i    (qm),
      .sum_o  (partial),
      .carry_o(carries)
  );

  // The top carry of the first row waits a cycle for the next word.
  assign carries_in = {carries[W-2:0], carry_q && !tag_i.first};

  // The top column is there twice, with a 0 and with a 1 for the missing bit.
  carry_save_adder #(
      .WIDTH(W + 1)
  ) second_row (
      .a_i    ({partial[W-1], partial}),
      .b_i    ({carries_in[W-1], carries_in}),
      .c_i    ({2'b10, s_i}),
      .sum_o  ({odd_d[0], even_d[0], low_ss_d}),
      .carry_o({odd_d[1], even_d[1], low_sc_d})
  );

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {carry_q, odd_q, even_q, low_sc_q, low_ss_q} <= '0;
    end else if (tag_i.valid) begin
      carry_q  <= carries[W-1];
      odd_q    <= odd_d;
      even_q   <= even_d;
      low_sc_q <= low_sc_d;
      low_ss_q <= low_ss_d;
    end
    tag_q <= clear_i ? '0 : tag_i;
    {x_q, q_q, top_q, y_q, m_q} <= {x, q, top_i, y_i, m_i};
  end

  assign select = tag_q.last ? top_q : lsb_i;
  assign chosen = select ? odd_q : even_q;
  assign ss = {chosen[0], low_ss_q};

  assign {tag_o, y_o, m_o} = {tag_q, y_q, m_q};
  assign sc_o = {chosen[1], low_sc_q};
  assign s_o = ss[W-1:1];
  assign lsb_o = low_ss_q[0];
  assign top_o = carry_q;

  sum_is_even :
  assert property (@(posedge clk_i) tag_q.first |-> !ss[0]);
endmodule
