// The command of the product in hand. It is there from the cycle of start, and is held
// until the next start.
module host_command
  import host_pkg::*;
  import command_pkg::*;
(
    input  logic         clk_i,
    input  logic         start_i,
    input  logic         host_we_i,
    input  host_region_t region_i,
    input  command_t     written_i,  // the low bits of the host's word
    output command_t     command_o
);
  command_t command_q;
  logic is_written;

  assign is_written = host_we_i && region_i == host_region_t'(RegionCommand);
  assign command_o  = !start_i ? command_q : is_written ? written_i : '0;

  always_ff @(posedge clk_i) command_q <= command_o;
endmodule
