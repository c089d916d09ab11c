// The powers of the root of unity modulo p = 2^2K - 2^K + 1, worked out at elaboration.
//   K = 4, ROOT = 44:  1, 44, 8, 111, 64, ...
module twiddle_rom
  import root_pkg::*;
#(
    parameter int K = 32,
    parameter int POINTS = 16,
    parameter logic [63:0] ROOT = 4096
) (
    input  logic [$clog2(POINTS)-1:0] exponent_i,
    output logic [           2*K-1:0] twiddle_o
);
  typedef logic [POINTS-1:0][2*K-1:0] table_t;
  localparam number_t P = prime(K);

  if (square_mod(number_t'(ROOT), $clog2(POINTS) - 1, P) != P - 1) begin : g_check
    $error("ROOT must have order %0d modulo p: half that power has to be -1", POINTS);
  end

  function automatic table_t powers();
    number_t power = 1;
    for (int exponent = 0; exponent < POINTS; exponent++) begin
      powers[exponent] = (2 * K)'(power);
      power = multiply_mod(power, number_t'(ROOT), P);
    end
  endfunction

  localparam table_t Powers = powers();

  assign twiddle_o = Powers[exponent_i];
endmodule
