// Both kinds of butterfly round one multiplier, with their results four cycles later.
//   Cooley-Tukey, forwards:     (a + w * b, a - w * b)
//   Gentleman-Sande, inverse:   ((a + b) / 2, w * (b - a) / 2)
// The halving in every layer takes the place of the standards' last multiplication.
module lattice_butterfly #(
    parameter  int Q = 3329,
    localparam int Width = $clog2(Q)
) (
    input  logic             clk_i,
    input  logic             inverse_i,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    input  logic [Width-1:0] w_i,
    output logic [Width-1:0] upper_o,
    output logic [Width-1:0] lower_o
);
  typedef logic [Width-1:0] residue_t;

  localparam logic [Width:0] Modulus = (Width + 1)'(Q);

  function automatic residue_t add(residue_t a, residue_t b);
    logic [Width:0] sum = {1'b0, a} + {1'b0, b};
    return Width'(sum >= Modulus ? sum - Modulus : sum);
  endfunction

  function automatic residue_t subtract(residue_t a, residue_t b);
    return a < b ? a - b + Width'(Q) : a - b;
  endfunction

  // An odd value is made even by adding Q.
  function automatic residue_t halve(residue_t a);
    return Width'(({1'b0, a} + (a[0] ? Modulus : '0)) >> 1);
  endfunction

  residue_t factor_q, w_q, product, kept;
  logic [3:0][Width-1:0] kept_q;  // waits beside the multiplier
  logic [3:0] inverse_q;

  always_ff @(posedge clk_i) begin
    kept_q <= {kept_q[2:0], inverse_i ? add(a_i, b_i) : a_i};
    factor_q <= inverse_i ? subtract(b_i, a_i) : b_i;
    w_q <= w_i;
    inverse_q <= {inverse_q[2:0], inverse_i};
  end

  lattice_modmul #(
      .Q(Q)
  ) multiplier (
      .clk_i,
      .a_i      (factor_q),
      .b_i      (w_q),
      .product_o(product)
  );

  assign kept = kept_q[3];
  assign upper_o = inverse_q[3] ? halve(kept) : add(kept, product);
  assign lower_o = inverse_q[3] ? halve(product) : subtract(kept, product);
endmodule
