// Steers the butterflies' results to their RAM banks through two layers of four 2-to-1
// multiplexers. Channels 0 and 1 bring sums, 2 and 3 differences; channel i goes to bank
// i ^ key, where key is the bank of channel 0.
module fmlm3_channel_switch
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int K = 64,
    parameter int BUTTERFLIES = 2
) (
    input  logic          clk_i,
    input  logic          rst_i,
    input  ticket_t       ticket_i,
    input  logic    [K:0] values_i[Banks],
    output ticket_t       ticket_o,
    output access_t       writes_o,         // by bank
    output logic    [K:0] values_o[Banks]
);
  ticket_t middle_q, write_q;
  logic swaps_pairs, swaps_neighbours;
  logic [K:0] middle[Banks];

  always_ff @(posedge clk_i) begin
    if (rst_i) {middle_q, write_q} <= '0;
    else {middle_q, write_q} <= {ticket_i, middle_q};
  end

  assign swaps_pairs = |(bank_of(ticket_i.first, V) & 2'b10);
  assign swaps_neighbours = |(bank_of(middle_q.first, V) & 2'b01);
  assign ticket_o = write_q;

  for (genvar i = 0; i < Banks; i++) begin : channel
    logic [K:0] first_q, second_q;
    bank_t source;

    always_ff @(posedge clk_i) begin
      if (ticket_i.valid) first_q <= swaps_pairs ? values_i[i^2] : values_i[i];
      if (middle_q.valid) second_q <= swaps_neighbours ? middle[i^1] : middle[i];
    end

    assign middle[i] = first_q;
    assign values_o[i] = second_q;
    assign source = bank_t'(i) ^ bank_of(write_q.first, V);
    assign writes_o[i] = '{
            valid: write_q.valid && (BUTTERFLIES == 2 || !source[0]),
            index: write_q.first | position_t'(source[0]) | position_t'(source[1]) << (V - 1)
        };
  end
endmodule
