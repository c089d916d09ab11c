// Four pointwise products a cycle: it multiplies in one cycle and reduces in the next. It also
// divides them by POINTS, so that the inverse transform need not.
//
// p = 1 modulo POINTS, so adding p as often as the low bits lack makes the division a shift.
//   p = 241, POINTS = 16:  30 lacks 2,  and (30 + 2 * 241) / 16 = 32
module convolution_unit
  import radix4_pkg::*;
#(
    parameter int K = 32,
    parameter int POINTS = 16
) (
    input  logic              clk_i,
    input  logic              rst_i,
    input  ticket_t           ticket_i,
    input  logic    [2*K-1:0] x_i     [4],
    input  logic    [2*K-1:0] y_i     [4],
    output ticket_t           ticket_o,
    output logic    [2*K-1:0] data_o  [4]
);
  localparam int Shift = $clog2(POINTS);

  typedef logic [2*K+Shift-1:0] wide_t;

  ticket_t write_q;

  always_ff @(posedge clk_i) begin
    write_q <= rst_i ? '0 : ticket_i;
  end

  assign ticket_o = write_q;

  for (genvar index = 0; index < 4; index++) begin : lane
    logic [4*K-1:0] product_d, product_q;
    logic [2*K-1:0] residue;
    logic [Shift-1:0] lack;
    wide_t multiple_of_p;

    tiled_multiplier #(
        .WIDTH(2 * K)
    ) times (
        .a_i      (x_i[index]),
        .b_i      (y_i[index]),
        .product_o(product_d)
    );

    always_ff @(posedge clk_i) begin
      if (ticket_i.op == OP_POINTWISE) product_q <= product_d;
    end

    solinas_reduce #(
        .K(K)
    ) reducer (
        .value_i  (product_q),
        .residue_o(residue)
    );

    assign lack = -residue[Shift-1:0];
    assign multiple_of_p = {{lack, K'(0)} - (K + Shift)'(lack), K'(lack)};
    assign data_o[index] = (2 * K)'((wide_t'(residue) + multiple_of_p) >> Shift);
  end
endmodule
