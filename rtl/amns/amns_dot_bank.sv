// U * V mod E on N multipliers and one adder, which finish one coefficient a step. N is 4 or 8.
//
// In step k, multiplier i forms u_i * v_(k-i mod N). The products with i > k have wrapped
// round; they are summed apart and multiplied by lambda once. For N = 4, step 1 gives
// u0*v1 + u1*v0 + lambda * (u2*v3 + u3*v2).
module amns_dot_bank #(
    parameter int N = 4,
    parameter int ROW_BITS = 41,
    parameter int LAMBDA_BITS = 5,
    parameter int U_BITS = 36,
    parameter int V_BITS = 36,
    parameter int BITS = 76
) (
    input  logic                          clk_i,
    input  logic                          rst_i,
    input  logic                          load_i,       // takes V and clears the results
    input  logic signed [   ROW_BITS-1:0] v_i     [N],
    input  logic signed [LAMBDA_BITS-1:0] lambda_i,
    input  logic                          enable_i,
    input  logic signed [     U_BITS-1:0] u_i     [N],  // every step reads all of U
    output logic                          done_o,       // this cycle ends a step
    output logic        [          N-1:0] finishing_o,  // ... and with it this coefficient
    output logic signed [       BITS-1:0] result_o[N]
);
  localparam int ChainLength = 4;  // more adders in a row would set the clock

  typedef logic signed [V_BITS-1:0] v_t;
  typedef logic signed [BITS-1:0] sum_t;

  logic multiply, add;
  logic [$clog2(N)-1:0] index;
  logic [N-1:0] wraps, last_direct;
  v_t v[N];
  sum_t products[N], sums_above[N];
  sum_t direct, wrapped, sum;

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

  assign wraps = {{(N - 1) {1'b1}}, 1'b0} << index;
  assign last_direct = ~wraps & {1'b1, wraps[N-1:1]};
  assign finishing_o = N'(add) << index;
  assign done_o = add;

  // A chain of adders makes both sums. It runs from its last product down to its first, and
  // starts afresh where the wrapped ones end.
  for (genvar i = 0; i < N; i++) begin : g_chain
    sum_t above, running;

    if (i % ChainLength == ChainLength - 1 || i == N - 1) begin : g_first
      assign above = '0;
    end else begin : g_next
      assign above = g_chain[i+1].running;
    end

    assign running = products[i] + (last_direct[i] ? sum_t'(0) : above);
    assign sums_above[i] = above;
  end

  if (N == ChainLength) begin : g_one_chain
    assign direct  = g_chain[0].running;
    assign wrapped = sums_above[index];
  end else begin : g_two_chains
    sum_t upper;

    assign upper   = g_chain[ChainLength].running;
    assign direct  = g_chain[0].running + (wraps[ChainLength] ? sum_t'(0) : upper);
    assign wrapped = sums_above[index] + (wraps[ChainLength] ? upper : sum_t'(0));
  end

  amns_multiply_add #(
      .U_BITS(BITS),
      .V_BITS(LAMBDA_BITS),
      .BITS  (BITS)
  ) times_lambda (
      .u_i     (wrapped),
      .v_i     (lambda_i),
      .addend_i(direct),
      .sum_o   (sum)
  );

  for (genvar i = 0; i < N; i++) begin : unit
    localparam int First = i == 0 ? 0 : N - i;
    localparam int Neighbour = i == 0 ? N - 1 : i - 1;

    v_t v_q;
    sum_t result_q;

    amns_multiplier #(
        .U_BITS(U_BITS),
        .V_BITS(V_BITS),
        .BITS  (BITS)
    ) multiplier (
        .clk_i,
        .enable_i (multiply),
        .u_i      (u_i[i]),
        .v_i      (v_q),
        .product_o(products[i])
    );

    always_ff @(posedge clk_i) begin
      if (load_i) begin
        v_q      <= v_t'(v_i[First]);
        result_q <= '0;
      end else begin
        if (add) v_q <= v[Neighbour];
        if (finishing_o[i]) result_q <= sum;
      end
    end

    assign v[i] = v_q;
    assign result_o[i] = result_q;
  end
endmodule
