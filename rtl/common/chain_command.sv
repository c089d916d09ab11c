// The host's command, for a design that holds its result in a register. That is stored when
// the next product starts, in the same cycle in which it takes its factors.
module chain_command
  import host_pkg::*;
  import command_pkg::*;
(
    input  logic         clk_i,
    input  logic         launch_i,     // a product starts
    input  logic         done_i,       // the result of the last one is there
    input  logic         host_we_i,
    input  host_region_t region_i,
    input  command_t     written_i,
    output factors_e     factors_o,    // from the cycle of launch_i on
    output logic         replace_x_o,  // the last result takes the place of X
    output logic         replace_y_o
);
  command_t present;
  logic into_x_q, into_y_q, unused_same_x;

  host_command held (
      .clk_i,
      .start_i  (launch_i),
      .host_we_i,
      .region_i,
      .written_i,
      .command_o(present)
  );

  always_ff @(posedge clk_i) begin
    if (launch_i) {into_x_q, into_y_q} <= {present.into_x, present.into_y};
  end

  assign factors_o = present.factors;
  assign replace_x_o = launch_i && done_i && into_x_q;
  assign replace_y_o = launch_i && done_i && into_y_q;
  assign unused_same_x = present.same_x;
endmodule
