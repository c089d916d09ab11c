// Issues the butterflies of a transform, BUTTERFLIES a cycle and stage after stage.
//
// A stage reads twice as fast as the one before it fills either half of the vector. It can
// therefore start once the middle butterfly of that stage has been written, and never has to
// stop again. Waiting for that write is what makes the period of equation (28).
module fmlm3_sequencer
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int BUTTERFLIES = 2
) (
    input  logic    clk_i,
    input  logic    rst_i,
    input  logic    start_i,
    input  ticket_t written_i,
    output ticket_t issue_o,
    output logic    all_written_o
);
  localparam logic [2:0] LastStage = 3'(V - 1);
  localparam position_t Middle = position_t'(1 << (V - 2));
  localparam position_t LastFirst = position_t'((1 << (V - 1)) - BUTTERFLIES);

  ticket_t issue_q;
  logic ready_q, ready, continues;

  assign ready = ready_q ||
      (written_i.valid && written_i.first == Middle && written_i.stage != LastStage);
  assign continues = issue_q.valid && issue_q.first != LastFirst;

  always_ff @(posedge clk_i) begin
    ready_q <= !rst_i && ready && continues;
    if (rst_i) issue_q <= '0;
    else if (start_i) issue_q <= '{1'b1, '0, '0};
    else if (continues) issue_q.first <= issue_q.first + position_t'(BUTTERFLIES);
    else if (ready) issue_q <= '{1'b1, issue_q.stage + 1'b1, '0};
    else issue_q.valid <= 1'b0;
  end

  assign issue_o = issue_q;
  assign all_written_o = written_i == ticket_t'{1'b1, LastStage, LastFirst};
endmodule
