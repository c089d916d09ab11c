// The improved radix-4 CTFNT module (the paper's Section 3.2): a 4-point transform from eight
// adders and one fixed shift, since the root of order 4 is w = 2^(3K/2).
//   (a + c) + (b + d),  (a - c) + w (b - d),  (a + c) - (b + d),  (a - c) - w (b - d)
module ctfnt_module #(
    parameter int K = 32,
    parameter int STAGES = 2  // 1: no register between the two layers of adders
) (
    input  logic           clk_i,
    input  logic           enable_i,
    input  logic [2*K-1:0] data_i  [4],
    output logic [2*K-1:0] data_o  [4]   // STAGES cycles later
);
  typedef logic [2*K-1:0] residue_t;

  residue_t even_sum, even_difference, odd_sum, odd_difference, turned;
  residue_t middle[4], result_d[4], result_q[4];

  solinas_add_sub #(
      .K(K)
  ) even_inputs (
      .a_i         (data_i[0]),
      .b_i         (data_i[2]),
      .sum_o       (even_sum),
      .difference_o(even_difference)
  );

  solinas_add_sub #(
      .K(K)
  ) odd_inputs (
      .a_i         (data_i[1]),
      .b_i         (data_i[3]),
      .sum_o       (odd_sum),
      .difference_o(odd_difference)
  );

  solinas_reduce #(
      .K(K)
  ) quarter_turn (
      .value_i  ((4 * K)'(odd_difference) << (K + (K >> 1))),
      .residue_o(turned)
  );

  if (STAGES == 1) begin : g_together
    assign middle = '{even_sum, odd_sum, even_difference, turned};
  end else begin : second
    residue_t middle_q[4];

    always_ff @(posedge clk_i) begin
      if (enable_i) middle_q <= '{even_sum, odd_sum, even_difference, turned};
    end

    assign middle = middle_q;
  end

  for (genvar pair = 0; pair < 2; pair++) begin : outputs
    solinas_add_sub #(
        .K(K)
    ) adders (
        .a_i         (middle[2*pair]),
        .b_i         (middle[2*pair+1]),
        .sum_o       (result_d[pair]),
        .difference_o(result_d[pair+2])
    );
  end

  always_ff @(posedge clk_i) begin
    if (enable_i) result_q <= result_d;
  end

  assign data_o = result_q;
endmodule
