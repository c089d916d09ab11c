// Holds back an operation that would read a position before an earlier one has written it.
// An operation issued in cycle t reads in t + 1 and writes in t + 5, so only the four before
// it matter. The pointwise product reads X two cycles later than Y.
module ssma_scoreboard
  import radix4_pkg::*;
(
    input  logic    clk_i,
    input  logic    rst_i,
    input  ticket_t wanted_i,
    output logic    stall_o,
    output ticket_t issue_o
);
  localparam int InFlight = 4;
  localparam int InFlightForSpectrum = 2;

  // The digits that an operation's 16 positions run through: its place, and the modules' digit.
  function automatic position_t free_digits(place_t place);
    return with_digit(with_digit('0, place, '1), module_place(place), '1);
  endfunction

  ticket_t issued_q[InFlight];  // the newest first
  logic [InFlight-1:0] blocks;
  logic needs_spectrum;

  assign needs_spectrum = wanted_i.op == OP_FORWARD_Y && wanted_i.place == '0;

  for (genvar age = 0; age < InFlight; age++) begin : earlier
    position_t free;
    logic overlaps, writes_x, is_needed;

    assign free = free_digits(wanted_i.place) | free_digits(issued_q[age].place);
    assign overlaps = ((wanted_i.base ^ issued_q[age].base) & ~free) == '0;
    assign writes_x = issued_q[age].op == OP_FORWARD_X;
    assign is_needed = writes_x == (wanted_i.op == OP_FORWARD_X) ||
        (writes_x && needs_spectrum && age < InFlightForSpectrum);
    assign blocks[age] = is_transform(issued_q[age].op) && is_needed && overlaps;
  end

  assign stall_o = wanted_i.op != OP_NONE && blocks != '0;
  assign issue_o = stall_o ? '0 : wanted_i;

  always_ff @(posedge clk_i) begin
    issued_q[0] <= rst_i ? '0 : issue_o;
    for (int age = 1; age < InFlight; age++) issued_q[age] <= rst_i ? '0 : issued_q[age-1];
  end
endmodule
