// A final-stage operator. It scales coefficient n of an inverse transform by 1/P, or by
// 1/(A^n P) after a negacyclic one. A negacyclic coefficient may be negative: two more
// cycles take M off one that is above the bound 2(n + 1)(B - 1)^2 of equation (12).
module fmlm3_final_stage
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int U = 16,
    parameter int K = 64
) (
    input  logic                clk_i,
    input  logic                rst_i,
    input  logic                negacyclic_i,
    input  slot_t               slot_i,
    input  logic        [  K:0] value_i,
    output slot_t               slot_o,
    output logic signed [K+1:0] coefficient_o
);
  localparam int ShiftBits = $clog2(2 * K);
  localparam logic [K+1:0] M = {2'b01, K'(1)};
  localparam logic [K:0] LargestDigit = (K + 1)'({U{1'b1}});
  localparam logic [K:0] BoundStep = 2 * LargestDigit * LargestDigit;

  typedef logic [K:0] bounds_t[1 << V];

  function automatic bounds_t all_bounds();
    bounds_t bounds;
    bounds[0] = BoundStep;
    for (int n = 1; n < 1 << V; n++) bounds[n] = bounds[n-1] + BoundStep;
    return bounds;
  endfunction

  localparam bounds_t Bounds = all_bounds();

  slot_t entering;
  slot_t [4:0] slots_q;
  logic [K:0] operand, scaled, bound_q, held_q;
  logic [ShiftBits-1:0] weight_shift, shift;
  logic above_q;
  logic signed [K+1:0] restricted_q;

  if (K < 1 << V) begin : half
    slot_t [1:0] detour_q;
    logic detours;

    assign detours = slot_i.valid && negacyclic_i;
    always_ff @(posedge clk_i) detour_q <= rst_i ? '0 : {detour_q[0], detours, slot_i.index};
    assign entering = negacyclic_i ? detour_q[1] : slot_i;

    fmlm3_root2 #(
        .K(K)
    ) root2 (
        .clk_i,
        .detour_i  (detours),
        .multiply_i(slot_i.index[0]),
        .value_i,
        .value_o   (operand)
    );
  end else begin : whole
    assign entering = slot_i;
    assign operand  = value_i;
  end

  // Dividing by P = 2^V is shifting V places less, modulo 2K.
  assign weight_shift = negacyclic_i ? ShiftBits'(shift_of(-int'(entering.index), V, K)) : '0;
  assign shift = weight_shift + ShiftBits'(weight_shift < ShiftBits'(V) ? 2 * K - V : -V);

  fmlm3_shifter #(
      .K(K)
  ) shifter (
      .clk_i,
      .valid_i(entering.valid),
      .value_i(operand),
      .shift_i(shift),
      .value_o(scaled)
  );

  always_ff @(posedge clk_i) begin
    if (rst_i) slots_q <= '0;
    else slots_q <= {slots_q[3], negacyclic_i ? slots_q[2] : slot_t'(0), slots_q[1:0], entering};
  end

  always_ff @(posedge clk_i) begin
    if (slots_q[3].valid) restricted_q <= above_q ? {1'b0, held_q} - M : {1'b0, held_q};
    if (slots_q[2].valid && negacyclic_i) begin
      held_q  <= scaled;
      above_q <= scaled > M[K+1:1];
    end
    if (slots_q[1].valid && negacyclic_i) bound_q <= Bounds[V'(slots_q[1].index)];
  end

  assign slot_o = negacyclic_i ? slots_q[4] : slots_q[2];
  assign coefficient_o = negacyclic_i ? restricted_q : {1'b0, scaled};
endmodule
