// U * V mod E on N multiply-accumulate units, one per coefficient of the result.
//
// Step i adds u_i * (X^i * V mod E) to all of them. V turns one place a step, and the
// coefficient that wraps round is multiplied by lambda, so V_BITS must hold lambda * v.
// For N = 4 the units see (v0 v1 v2 v3), then (lambda*v3 v0 v1 v2), and so on.
module amns_mac_bank
  import amns_pkg::*;
#(
    parameter int N = 4,
    parameter int ROW_BITS = 41,
    parameter int LAMBDA_BITS = 5,
    parameter int U_BITS = 36,
    parameter int V_BITS = 41,
    parameter int BITS = 76,
    parameter bit MODULO = 0  // works modulo 2^(BITS-1): every sign bit stays zero
) (
    input  logic                          clk_i,
    input  logic                          rst_i,
    input  logic                          load_i,       // takes V and clears the sums
    input  logic signed [   ROW_BITS-1:0] v_i     [N],
    input  logic signed [LAMBDA_BITS-1:0] lambda_i,
    input  logic                          enable_i,
    input  logic signed [     U_BITS-1:0] u_i     [N],  // step i reads only u_i[i]
    output logic                          done_o,       // this cycle ends a step
    output logic signed [       BITS-1:0] result_o[N]
);
  typedef logic signed [V_BITS-1:0] v_t;
  typedef logic signed [BITS-1:0] sum_t;

  localparam v_t KeptOfV = {!MODULO, {(V_BITS - 1) {1'b1}}};
  localparam sum_t Kept = {!MODULO, {(BITS - 1) {1'b1}}};

  logic multiply, add;
  logic [$clog2(N)-1:0] index;
  logic signed [U_BITS-1:0] u;
  v_t v[N];
  v_t scaled, wrapped;

  amns_step #(
      .N(N)
  ) step (
      .clk_i,
      .rst_i,
      .clear_i   (load_i),
      .enable_i,
      .multiply_o(multiply),
      .add_o     (add),
      .index_o   (index)
  );

  amns_multiply_add #(
      .U_BITS(V_BITS),
      .V_BITS(LAMBDA_BITS),
      .BITS  (V_BITS)
  ) times_lambda (
      .u_i     (v[N-1]),
      .v_i     (lambda_i),
      .addend_i('0),
      .sum_o   (scaled)
  );

  assign u = u_i[index];
  assign wrapped = v[N-1] & KeptOfV;
  assign done_o = add;

  for (genvar k = 0; k < N; k++) begin : unit
    v_t v_q, v_d;
    logic signed [all_tile_bits(U_BITS, V_BITS, BITS)-1:0] product;
    sum_t whole_sum, sum, result_q;

    if (k == 0) begin : g_wrap
      assign v_d = wrapped;
    end else begin : g_shift
      assign v_d = v[k-1];
    end

    amns_tiled_multiplier #(
        .U_BITS(U_BITS),
        .V_BITS(V_BITS),
        .BITS  (BITS),
        .KEPT  (Kept)
    ) multiplier (
        .clk_i,
        .enable_i (multiply),
        .u_i      (u),
        .v_i      (v_q),
        .product_o(product)
    );

    amns_tile_sum #(
        .U_BITS(U_BITS),
        .V_BITS(V_BITS),
        .BITS  (BITS)
    ) adder (
        .tiles_i (product),
        .addend_i(result_q),
        .sum_o   (whole_sum)
    );

    assign sum = whole_sum & Kept;

    always_ff @(posedge clk_i) begin
      if (load_i) begin
        v_q      <= v_t'(v_i[k]);
        result_q <= '0;
      end else if (add) begin
        v_q      <= v_d;
        result_q <= sum;
      end
    end

    assign v[k] = v_q;
    assign result_o[k] = result_q;
  end
endmodule
