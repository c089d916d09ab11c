// The temporary registers between the two modules (part d in the paper's Section 4.1): one
// 16-point block, filled by columns and emptied by rows. A row needs all four columns, and a new
// column would overwrite all four rows, so each side waits for the other. Only the last row can be
// read in the cycle in which the next column arrives.
module transpose_registers
  import radix4_pkg::*;
#(
    parameter int WIDTH = 64
) (
    input  logic                clk_i,
    input  logic                rst_i,
    input  ticket_t             ticket_i,
    input  logic    [WIDTH-1:0] data_i  [4],
    output logic                ready_o,
    output ticket_t             ticket_o,
    output logic    [WIDTH-1:0] data_o  [4]
);
  logic [WIDTH-1:0] words_q[16];  // at {row, column}
  ticket_t block_q;  // of the column that completed the block
  quad_t column, row_q;
  logic fills, is_full;

  assign is_full = block_q.op != OP_NONE;
  assign ready_o = !is_full || row_q == 2'd3;
  assign fills   = ready_o && ticket_i.op != OP_NONE;
  assign column  = digit_of(ticket_i.base, ticket_i.place ^ 2'd1);

  always_ff @(posedge clk_i) begin
    for (int row = 0; row < 4; row++) begin
      if (fills) words_q[{quad_t'(row), column}] <= data_i[row];
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) block_q <= '0;
    else if (fills && column == 2'd3) block_q <= ticket_i;
    else if (row_q == 2'd3) block_q <= '0;

    row_q <= is_full && !rst_i ? row_q + 1'b1 : '0;
  end

  always_comb begin
    ticket_o.op = block_q.op;
    ticket_o.last = block_q.last && row_q == 2'd3;
    ticket_o.place = block_q.place ^ 2'd1;
    ticket_o.base = with_digit(with_digit(block_q.base, ticket_o.place, '0), block_q.place, row_q);
  end

  for (genvar lane = 0; lane < 4; lane++) begin : g_lane
    assign data_o[lane] = words_q[{row_q, ctfnt_input(block_q.op, quad_t'(lane))}];
  end

  only_the_first_column_overlaps :
  assert property (@(posedge clk_i) disable iff (rst_i) fills && is_full |-> column == '0);
endmodule
