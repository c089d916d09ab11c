// Four pointwise products a cycle: it multiplies in one cycle and reduces in the next.
// For a transform unit that cannot divide by the number of points, it also divides by
// 2^DIVISOR_BITS, which is a fixed shift.
module convolution_unit
  import radix4_pkg::*;
#(
    parameter int K = 32,
    parameter int DIVISOR_BITS = 0
) (
    input  logic              clk_i,
    input  logic              rst_i,
    input  ticket_t           ticket_i,
    input  logic    [2*K-1:0] x_i     [4],
    input  logic    [2*K-1:0] y_i     [4],
    output ticket_t           ticket_o,
    output logic    [2*K-1:0] data_o  [4]
);
  ticket_t write_q;

  always_ff @(posedge clk_i) begin
    write_q <= rst_i ? '0 : ticket_i;
  end

  assign ticket_o = write_q;

  for (genvar index = 0; index < 4; index++) begin : lane
    logic [4*K-1:0] product_q;
    logic [2*K-1:0] residue;

    always_ff @(posedge clk_i) begin
      if (ticket_i.op == OP_POINTWISE) product_q <= (4 * K)'(x_i[index]) * (4 * K)'(y_i[index]);
    end

    solinas_reduce #(
        .K(K)
    ) reducer (
        .value_i  (product_q),
        .residue_o(residue)
    );

    if (DIVISOR_BITS == 0) begin : g_whole
      assign data_o[index] = residue;
    end else begin : g_divided
      logic [4*K-1:0] shifted;

      solinas_shifter #(
          .K(K)
      ) shifter (
          .value_i  (residue),
          .shift_i  ($clog2(6 * K)'(6 * K - DIVISOR_BITS)),
          .product_o(shifted)
      );

      solinas_reduce #(
          .K(K)
      ) reducer (
          .value_i  (shifted),
          .residue_o(data_o[index])
      );
    end
  end
endmodule
