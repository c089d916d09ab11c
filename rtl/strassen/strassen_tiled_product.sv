// A 64-bit product from twelve tiles of 22 x 16 bits, each of which fits one DSP block.
// Three stages: multiply, add the four tiles of each row, and add the three rows.
module strassen_tiled_product (
    input  logic         clk_i,
    input  logic         enable_i,
    input  logic [ 63:0] a_i,
    input  logic [ 63:0] b_i,
    output logic         valid_o,   // two cycles after enable_i
    output logic [127:0] product_o
);
  localparam int Rows = 3, RowBits = 22;
  localparam int Columns = 4, ColumnBits = 16;

  typedef logic [RowBits+ColumnBits-1:0] tile_t;
  typedef logic [RowBits+63:0] row_t;

  logic [Rows-1:0][RowBits-1:0] a_limbs;
  logic [Columns-1:0][ColumnBits-1:0] b_limbs;
  logic [1:0] valid_q;
  row_t rows[Rows];

  assign a_limbs = (Rows * RowBits)'(a_i);
  assign b_limbs = b_i;

  always_ff @(posedge clk_i) valid_q <= {valid_q[0], enable_i};

  for (genvar i = 0; i < Rows; i++) begin : row
    tile_t tiles_q[Columns];
    row_t sum_d, sum_q;

    always_comb begin
      sum_d = '0;
      for (int j = 0; j < Columns; j++) sum_d += row_t'(tiles_q[j]) << (j * ColumnBits);
    end

    always_ff @(posedge clk_i) begin
      if (enable_i) begin
        for (int j = 0; j < Columns; j++) tiles_q[j] <= tile_t'(a_limbs[i]) * tile_t'(b_limbs[j]);
      end
      if (valid_q[0]) sum_q <= sum_d;
    end

    assign rows[i] = sum_q;
  end

  always_comb begin
    product_o = '0;
    for (int i = 0; i < Rows; i++) product_o += 128'(rows[i]) << (i * RowBits);
  end

  assign valid_o = valid_q[1];
endmodule
