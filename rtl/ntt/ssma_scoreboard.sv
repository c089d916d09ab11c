// Holds back a read of words that are still on their way. A pass empties the four words at an
// address when it reads them, and the writes fill them again one by one.
//
// At 256 points every word is back in time, and nothing ever waits. A pass of 16 points is
// shorter than the pipeline, so there one that needs the pass just before it waits three cycles.
module ssma_scoreboard
  import radix4_pkg::*;
  import ssma_pkg::*;
(
    input  logic     clk_i,
    input  logic     rst_i,
    input  op_e      op_i,
    input  logic     convolves_i,  // it needs the spectrum of x as well
    input  address_t address_i,
    input  store_t   stores_i[4],
    output logic     stall_o
);
  logic reads_x, reads_y;
  logic [3:0] x_missing, y_missing;

  assign reads_x = op_i == OP_FORWARD_X;
  assign reads_y = op_i inside {OP_FORWARD_Y, OP_INVERSE};
  assign stall_o = ((reads_x || convolves_i) && x_missing != '0) || (reads_y && y_missing != '0);

  for (genvar index = 0; index < 4; index++) begin : bank
    // A bit for each address.
    logic [15:0] x_empty_q, y_empty_q, read, stored;

    assign read = 16'(!stall_o) << address_i;
    assign stored = 16'd1 << stores_i[index].address;
    assign x_missing[index] = x_empty_q[address_i];
    assign y_missing[index] = y_empty_q[address_i];

    always_ff @(posedge clk_i) begin
      if (rst_i) begin
        {x_empty_q, y_empty_q} <= '0;
      end else begin
        x_empty_q <= (x_empty_q | (reads_x ? read : '0)) & ~(stores_i[index].to_x ? stored : '0);
        y_empty_q <= (y_empty_q | (reads_y ? read : '0)) & ~(stores_i[index].to_y ? stored : '0);
      end
    end

    only_empty_words_are_overwritten :
    assert property (@(posedge clk_i) disable iff (rst_i)
        (!stores_i[index].to_x || (x_empty_q & stored) != '0) &&
        (!stores_i[index].to_y || (y_empty_q & stored) != '0));
  end
endmodule
