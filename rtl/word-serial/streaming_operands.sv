// The operands of arch2_streaming. The chain works on copies, so the host may write the
// next X and Y while a product runs, once its first iteration has reached the last PE.
module streaming_operands
  import host_pkg::*;
#(
    parameter int N = 1026,
    parameter int W = 16,
    parameter int E = 65
) (
    input  logic                clk_i,
    input  logic                host_we_i,
    input  host_addr_t          host_addr_i,
    input  host_data_t          host_wdata_i,
    input  logic                done_i,
    input  logic [N-1:0]        result_i,
    input  logic [E-1:0]        take_i,   // PE j begins a product in the next cycle
    input  logic                shift_i,
    output logic                x_bit_o,  // zero unless shift_i
    output logic [E-1:0][W-1:0] y_o,
    output logic [E-1:0][W-1:0] m_o
);
  logic [N-1:0] first, second, m, x_q;
  logic [E-1:0][W-1:0] second_words, y_q;

  operand_stores #(
      .WIDTH(N)
  ) stores (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .launch_i(take_i[0]),
      .done_i,
      .result_i,
      .first_o (first),
      .second_o(second),
      .m_o     (m)
  );

  assign second_words = (E * W)'(second);

  // Y changes word by word, just ahead of the first iteration.
  always_ff @(posedge clk_i) begin
    if (take_i[0]) x_q <= first;
    else if (shift_i) x_q <= x_q >> 1;
    for (int j = 0; j < E; j++) if (take_i[j]) y_q[j] <= second_words[j];
  end

  assign x_bit_o = shift_i && x_q[0];
  assign y_o = y_q;
  assign m_o = (E * W)'(m);
endmodule
