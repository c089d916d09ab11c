// The multiplication of G. R. Blakley, "A Computer Algorithm for Calculating the Product AB
// Modulo M": X * Y mod M, for any M > X, Y.
//
// It takes the bits of X from the top. Each cycle doubles S and adds Y, which stays below
// 3M, so two corrections bring it below M again.
module blakley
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
  logic launch, step;
  logic [N-1:0] x, y, m, x_q, xy, s_d, s_q;
  logic [N+1:0] doubled, sum, once, twice;

  blakley_control #(
      .N(N)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .launch_o(launch),
      .step_o  (step),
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
      .result_i(s_q),
      .first_o (x),
      .second_o(y),
      .m_o     (m)
  );

  assign doubled = {2'b0, s_q << 1};
  assign xy = x_q[N-1] ? y : '0;
  assign sum = doubled + (N + 2)'(xy);

  correction #(
      .WIDTH(N + 2)
  ) first (
      .value_i(sum),
      .m_i    ((N + 2)'(m)),
      .value_o(once)
  );

  correction #(
      .WIDTH(N + 2)
  ) second (
      .value_i(once),
      .m_i    ((N + 2)'(m)),
      .value_o(twice)
  );

  assign s_d = twice[N-1:0];

  always_ff @(posedge clk_i) begin
    if (launch) begin
      x_q <= x;
      s_q <= '0;
    end
    if (step) begin
      x_q <= x_q << 1;
      s_q <= s_d;
    end
  end

  host_reader #(
      .WIDTH(N)
  ) reader (
      .clk_i,
      .value_i(s_q),
      .word_i (host_addr_i.word),
      .rdata_o(host_rdata_o)
  );

  two_corrections_are_enough :
  assert property (@(posedge clk_i) step |-> twice < (N + 2)'(m));
endmodule
