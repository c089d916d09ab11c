// The 16 powers of the root of unity modulo p = 2^2K - 2^K + 1, worked out at elaboration.
//   K = 4, ROOT = 44:  1, 44, 8, 111, 64, ...
module ntt16_twiddle_rom
  import ntt16_pkg::*;
#(
    parameter int K = 32,
    parameter int ROOT = 4096
) (
    input  point_t         exponent_i,
    output logic [2*K-1:0] twiddle_o
);
  typedef logic [2*K:0] wide_t;
  localparam wide_t P = wide_t'({{K{1'b1}}, K'(1)});

  function automatic wide_t add(wide_t a, wide_t b);
    return a + b >= P ? a + b - P : a + b;
  endfunction

  function automatic wide_t power(int exponent);
    wide_t value = 1;
    for (int step = 0; step < exponent; step++) begin
      wide_t product = 0;
      for (int position = $bits(ROOT) - 1; position >= 0; position--) begin
        product = add(add(product, product), ROOT[position] ? value : '0);
      end
      value = product;
    end
    return value;
  endfunction

  if (power(Points >> 1) != P - 1) begin : g_check
    $error("ROOT must have order 16 modulo p: its 8th power has to be -1");
  end

  logic [2*K-1:0] powers[Points];

  for (genvar exponent = 0; exponent < Points; exponent++) begin : g_power
    localparam wide_t Power = power(exponent);
    assign powers[exponent] = (2 * K)'(Power);
  end

  assign twiddle_o = powers[exponent_i];
endmodule
