// The butterfly structure: a + b * 2^shift and a - b * 2^shift modulo M, in six cycles.
//   shift -> fold -> correct -> add and subtract -> subtract M -> correct
module fmlm3_butterfly #(
    parameter int K = 64
) (
    input  logic                   clk_i,
    input  logic                   valid_i,
    input  logic [            K:0] a_i,
    input  logic [            K:0] b_i,
    input  logic [$clog2(2*K)-1:0] shift_i,
    output logic [            K:0] sum_o,
    output logic [            K:0] difference_o
);
  typedef logic [K:0] residue_t;
  typedef logic signed [K+1:0] signed_t;
  localparam signed_t M = {2'b01, K'(1)};

  logic [4:0] valid_q;
  residue_t a1_q, a2_q, a3_q, product, sum_q, difference_q;
  logic [K+1:0] raw_sum_q;
  signed_t raw_difference_q, signed_sum_q, signed_difference_q;

  fmlm3_shifter #(
      .K(K)
  ) shifter (
      .clk_i,
      .valid_i,
      .value_i(b_i),
      .shift_i,
      .value_o(product)
  );

  function automatic residue_t corrected(signed_t value);
    return residue_t'(value[K+1] ? value + M : value);
  endfunction

  always_ff @(posedge clk_i) begin
    valid_q <= {valid_q[3:0], valid_i};
    if (valid_q[4]) begin
      sum_q <= corrected(signed_sum_q);
      difference_q <= corrected(signed_difference_q);
    end
    if (valid_q[3]) begin
      signed_sum_q <= raw_sum_q - M;
      signed_difference_q <= raw_difference_q;
    end
    if (valid_q[2]) begin
      raw_sum_q <= {1'b0, a3_q} + {1'b0, product};
      raw_difference_q <= {1'b0, a3_q} - {1'b0, product};
    end
    if (valid_q[1]) a3_q <= a2_q;
    if (valid_q[0]) a2_q <= a1_q;
    if (valid_i) a1_q <= a_i;
  end

  assign sum_o = sum_q;
  assign difference_o = difference_q;

  operands_are_reduced :
  assert property (@(posedge clk_i) valid_i |-> a_i < residue_t'(M) && b_i < residue_t'(M));
endmodule
