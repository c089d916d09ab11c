// One with a mistake: x·y, to see how a failure is found and named.
module shift_and_add #(
    parameter int N = 16
) (
    input  logic           clk_i,
    input  logic           rst_i,
    input  logic           start_i,
    input  logic [  N-1:0] x_i,
    input  logic [  N-1:0] y_i,
    output logic           done_o,
    output logic [2*N-1:0] product_o
);
  // The product's low half takes the place of x, a bit in each cycle.
  logic [N-1:0] high_q, low_q, turn_q;
  logic [N:0] sum;

  assign sum       = {1'b0, high_q + (low_q[0] ? y_i : '0)};
  assign product_o = {high_q, low_q};
  assign done_o    = turn_q == '0;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      turn_q <= '0;
    end else if (start_i) begin
      {high_q, low_q} <= {N'(0), x_i};
      turn_q <= N'(1);
    end else if (!done_o) begin
      {high_q, low_q} <= {sum, low_q[N-1:1]};
      turn_q <= turn_q << 1;
    end
  end
endmodule
