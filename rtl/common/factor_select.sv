// Picks a product's two factors from the stored X and Y.
module factor_select
  import command_pkg::*;
#(
    parameter int WIDTH = 1024
) (
    input  factors_e         factors_i,
    input  logic [WIDTH-1:0] x_i,
    input  logic [WIDTH-1:0] y_i,
    output logic [WIDTH-1:0] first_o,
    output logic [WIDTH-1:0] second_o
);
  assign first_o  = factors_i == ONE_TIMES_Y ? WIDTH'(1) : factors_i == Y_TIMES_Y ? y_i : x_i;
  assign second_o = factors_i == X_TIMES_X ? x_i : y_i;
endmodule
