// The registers behind a module's multipliers (the paper's Section 4.2). Its four results may all
// belong in one bank, so the second waits one cycle, the third two and the fourth three. The
// next butterfly's belong in the next bank, and so all four banks are written in every cycle.
//   bank 0 takes:  a0 a1 a2 a3
//   bank 1 takes:     b0 b1 b2 b3   (a and b are successive butterflies)
module collision_delays
  import ssma_pkg::*;
#(
    parameter int WIDTH = 64
) (
    input  logic               clk_i,
    input  logic   [WIDTH-1:0] data_i  [4],
    input  store_t             stores_i[4],
    output logic   [WIDTH-1:0] data_o  [4]   // for each bank
);
  logic [WIDTH-1:0] delayed[4];

  assign delayed[0] = data_i[0];

  for (genvar index = 1; index < 4; index++) begin : line
    logic [WIDTH-1:0] words_q[index];

    always_ff @(posedge clk_i) begin
      words_q[0] <= data_i[index];
      for (int age = 1; age < index; age++) words_q[age] <= words_q[age-1];
    end

    assign delayed[index] = words_q[index-1];
  end

  for (genvar bank = 0; bank < 4; bank++) begin : g_bank
    assign data_o[bank] = delayed[stores_i[bank].line];
  end
endmodule
