// An interchange unit. Word j of line n lies in bank n + j, so a rotation is all it takes.
//   COUNT = 4, amount 1:  a, b, c, d  ->  b, c, d, a
module strassen_interchange #(
    parameter int COUNT = 32,  // a power of two
    parameter int WIDTH = 64,
    localparam int IndexBits = $clog2(COUNT)
) (
    input  logic [IndexBits-1:0] amount_i,
    input  logic [    WIDTH-1:0] words_i [COUNT],
    output logic [    WIDTH-1:0] words_o [COUNT]
);
  always_comb begin
    for (int j = 0; j < COUNT; j++) words_o[j] = words_i[IndexBits'(j)+amount_i];
  end
endmodule
