// The sum and the difference of two residues modulo p = 2^2K - 2^K + 1.
//   K = 4, p = 241:  a = 200, b = 210  ->  sum 169, difference 231
module solinas_add_sub #(
    parameter int K = 32
) (
    input  logic [2*K-1:0] a_i,
    input  logic [2*K-1:0] b_i,
    output logic [2*K-1:0] sum_o,
    output logic [2*K-1:0] difference_o
);
  localparam logic [2*K-1:0] P = {{K{1'b1}}, K'(1)};

  logic [2*K:0] plain_sum;

  assign plain_sum = {1'b0, a_i} + {1'b0, b_i};
  assign sum_o = plain_sum >= {1'b0, P} ? plain_sum[2*K-1:0] - P : plain_sum[2*K-1:0];
  assign difference_o = a_i < b_i ? a_i - b_i + P : a_i - b_i;
endmodule
