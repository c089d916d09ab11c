// Adds TERMS numbers modulo 2^WIDTH - 1 without a carry chain, and leaves a sum and a carry.
// Each 4:2 compressor is two rows of full adders, so 16 terms become 8, then 4, then 2.
module strassen_carry_save_tree #(
    parameter int WIDTH = 192,
    parameter int TERMS = 16    // a power of two
) (
    input  logic             clk_i,
    input  logic             enable_i,
    input  logic [WIDTH-1:0] terms_i [TERMS],
    output logic [WIDTH-1:0] sum_o,            // one cycle after enable_i
    output logic [WIDTH-1:0] carry_o
);
  // One copy of the C++ serves all the PEs, which saves minutes in the build.
  /* verilator no_inline_module */

  typedef logic [WIDTH-1:0] ring_t;

  ring_t sum_q, carry_q;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      automatic ring_t level[TERMS] = terms_i;
      for (int count = TERMS; count > 2; count >>= 1) begin
        for (int first = 0; first < count; first += 4) begin
          automatic ring_t a = level[first], b = level[first+1], c = level[first+2];
          for (int row = 0; row < 2; row++) begin
            automatic ring_t majority = (a & b) | (c & (a ^ b));
            a = a ^ b ^ c;
            // The carry out of the top goes back in at the bottom.
            b = {majority[WIDTH-2:0], majority[WIDTH-1]};
            c = level[first+3];
          end
          level[first>>1] = a;
          level[(first>>1)+1] = b;
        end
      end
      sum_q   <= level[0];
      carry_q <= level[1];
    end
  end

  assign sum_o   = sum_q;
  assign carry_o = carry_q;
endmodule
