// Montgomery's multiplication, one bit of X a cycle: X * Y * 2^-N mod M, for odd M > X, Y.
// It is Algorithm 1 of Huang, Gaj and El-Ghazawi, on one register and two plain adders.
module serial
  import host_pkg::*;
#(
    parameter int N = 1024  // operand bits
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
  logic launch, step, compare, subtract;
  logic [N-1:0] x, y, m, x_q;
  logic [N:0] s_d, s_q, difference;
  logic borrow, is_large_q;

  serial_control #(
      .N(N)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .launch_o  (launch),
      .step_o    (step),
      .compare_o (compare),
      .subtract_o(subtract),
      .done_o
  );

  operand_stores #(
      .WIDTH(N)
  ) operands (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .launch_i(launch),
      .done_i  (done_o),
      .result_i(s_q[N-1:0]),
      .first_o (x),
      .second_o(y),
      .m_o     (m)
  );

  serial_step #(
      .N(N)
  ) row (
      .x_i(x_q[0]),
      .y_i(y),
      .m_i(m),
      .s_i(s_q),
      .s_o(s_d)
  );

  // The loop leaves S below 2M, so M is subtracted once at most.
  assign {borrow, difference} = {1'b0, s_q} - {2'b0, m};

  always_ff @(posedge clk_i) begin
    if (launch) begin
      x_q <= x;
      s_q <= '0;
    end
    if (step) begin
      x_q <= x_q >> 1;
      s_q <= s_d;
    end
    if (compare) is_large_q <= !borrow;
    if (subtract && is_large_q) s_q <= difference;
  end

  host_reader #(
      .WIDTH(N)
  ) reader (
      .clk_i,
      .value_i(s_q[N-1:0]),
      .word_i (host_addr_i.word),
      .rdata_o(host_rdata_o)
  );
endmodule
