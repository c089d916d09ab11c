// Subtracts M if it fits. The comparison is the subtraction's borrow, so it must wait for
// the carry to cross the whole width.
//   M = 29:  44 -> 15,  29 -> 0,  28 -> 28
module correction #(
    parameter int WIDTH = 10
) (
    input  logic [WIDTH-1:0] value_i,
    input  logic [WIDTH-1:0] m_i,
    output logic [WIDTH-1:0] value_o
);
  logic [WIDTH-1:0] difference;
  logic borrow, fits;

  assign {borrow, difference} = {1'b0, value_i} - {1'b0, m_i};
  assign fits = !borrow;
  assign value_o = fits ? difference : value_i;
endmodule
