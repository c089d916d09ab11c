// The whole product of two numbers, in tiles of 17 x 24 bits: what one DSP block can take.
// 64 bits need 4 x 3 tiles, the 12 blocks of the paper's Table 2; a plain `*` gets 16 from Yosys.
// Along a row, each tile adds what the one before could not keep, as the blocks' cascade does.
module tiled_multiplier #(
    parameter int WIDTH = 64
) (
    input  logic [  WIDTH-1:0] a_i,
    input  logic [  WIDTH-1:0] b_i,
    output logic [2*WIDTH-1:0] product_o
);
  localparam int Narrow = 17;
  localparam int Wide = 24;

  if (WIDTH <= Narrow) begin : g_one_tile
    assign product_o = (2 * WIDTH)'(a_i) * (2 * WIDTH)'(b_i);
  end else begin : tiles
    localparam int Columns = (WIDTH + Narrow - 1) / Narrow;
    localparam int Rows = (WIDTH + Wide - 1) / Wide;

    typedef logic [Narrow+Wide-1:0] tile_t;
    typedef logic [Columns*Narrow+Wide-1:0] row_t;

    logic [Rows-1:0][Wide-1:0] settled;

    for (genvar r = 0; r < Rows; r++) begin : row
      row_t product, total;

      for (genvar c = 0; c < Columns; c++) begin : column
        tile_t own, sum;

        assign own = tile_t'(Narrow'(a_i >> (Narrow * c))) * tile_t'(Wide'(b_i >> (Wide * r)));

        if (c == 0) begin : g_first
          assign sum = own;
        end else begin : g_next
          assign sum = own + (column[c-1].sum >> Narrow);
        end

        assign product[Narrow*c+:Narrow] = sum[Narrow-1:0];
      end

      assign product[Narrow*Columns+:Wide] = column[Columns-1].sum[Narrow+:Wide];

      if (r == 0) begin : g_first
        assign total = product;
      end else begin : g_next
        assign total = product + (row[r-1].total >> Wide);
      end

      assign settled[r] = total[Wide-1:0];
    end

    assign product_o = (2 * WIDTH)'({row[Rows-1].total >> Wide, settled});
  end
endmodule
