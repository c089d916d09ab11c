// S = (C' + R) / 2^R. Q was chosen so that the low bits of every sum are zero, which makes
// the division mere wiring.
module amns_add_shift #(
    parameter int N = 4,
    parameter int W = 36,
    parameter int R = 40
) (
    input  logic                  clk_i,
    input  logic        [  N-1:0] store_i,  // the coefficients that are used in this cycle
    input  logic signed [W+R-1:0] c_i    [N],
    input  logic signed [W+R-1:0] r_i    [N],
    output logic signed [  W-1:0] s_o    [N]
);
  for (genvar k = 0; k < N; k++) begin : unit
    logic signed [W+R-1:0] sum;
    logic signed [W-1:0] s;
    logic [R-1:0] low;

    assign sum = c_i[k] + r_i[k];
    assign {s, low} = sum;
    assign s_o[k] = s;

    low_bits_cancel :
    assert property (@(posedge clk_i) store_i[k] |-> low == '0);

    sum_does_not_overflow :
    assert property (@(posedge clk_i)
      store_i[k] |-> (W + R + 1)'(sum) == (W + R + 1)'(c_i[k]) + (W + R + 1)'(r_i[k]));
  end
endmodule
