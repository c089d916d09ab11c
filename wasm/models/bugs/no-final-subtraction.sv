// Brings Z < 2M into [0, M). It forms Z - M one word a cycle, low word first, and the
// last borrow picks Z or the difference. It always takes E cycles, whatever the data.
//   M = 29:  Z = 44 -> 15,  Z = 29 -> 0,  Z = 28 -> 28
module final_subtract #(
    parameter int W = 16,
    parameter int E = 65
) (
    input  logic                clk_i,
    input  logic                clear_i,
    input  logic                enable_i,  // hold high until last_o
    input  logic [E-1:0][W-1:0] z_i,
    input  logic [E-1:0][W-1:0] m_i,
    output logic                last_o,
    output logic [     E*W-1:0] result_o
);
  logic [$clog2(E)-1:0] index_q;
  logic [W-1:0] z_word, m_word, difference_word;
  logic [E-1:0][W-1:0] difference_q;
  logic borrow_d, borrow_q;

  assign z_word = z_i[index_q];
  assign m_word = m_i[index_q];
  assign {borrow_d, difference_word} = {1'b0, z_word} - {1'b0, m_word} - (W + 1)'(borrow_q);
  assign last_o = index_q == $bits(index_q)'(E - 1);

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      index_q  <= '0;
      borrow_q <= 1'b0;
    end else if (enable_i) begin
      difference_q[index_q] <= difference_word;
      borrow_q <= borrow_d;
      if (!last_o) index_q <= index_q + 1'b1;
    end
  end

  assign result_o = z_i;
endmodule
