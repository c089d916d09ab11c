// Issues one step of a pass in every cycle. A transform's next layer needs a value half a
// layer after it was asked for, so only a very short layer must wait for the pipeline.
module lattice_control
  import lattice_pkg::*;
#(
    parameter int STEPS  = 128,  // of a pass
    parameter int LAYERS = 7,
    parameter int TERMS  = 5     // the passes of MULTIPLY
) (
    input  logic    clk_i,
    input  logic    rst_i,
    input  logic    host_we_i,
    input  logic    start_i,
    input  logic    emptying_i,  // the last step in the pipeline is being written
    output ticket_t ticket_o,
    output logic    done_o
);
  localparam bit WaitsBetweenPasses = STEPS / 2 <= Latency;

  state_e state_q, state_d;
  logic [2:0] pass_q;
  logic [6:0] step_q;
  logic issue, waiting_q, last_step, last_pass, must_wait, pass_ends, finished;

  assign issue = !(state_q inside {IDLE, DONE}) && !waiting_q;
  assign last_step = issue && step_q == 7'(STEPS - 1);
  assign last_pass = pass_q == 3'((state_q == MULTIPLY ? TERMS : LAYERS) - 1);
  assign must_wait = last_pass || WaitsBetweenPasses;
  assign pass_ends = must_wait ? waiting_q && emptying_i : last_step;
  assign finished = pass_ends && last_pass;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = NTT_X;
      NTT_X: if (finished) state_d = NTT_Y;
      NTT_Y: if (finished) state_d = MULTIPLY;
      MULTIPLY: if (finished) state_d = INVERSE;
      INVERSE: if (finished) state_d = DONE;
      DONE: if (host_we_i) state_d = IDLE;
      default: state_d = IDLE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    state_q <= rst_i ? IDLE : state_d;
    if (state_q == IDLE) begin
      {pass_q, step_q, waiting_q} <= '0;
    end else begin
      if (issue) step_q <= last_step ? '0 : step_q + 1'b1;
      if (last_step && must_wait) waiting_q <= 1'b1;
      if (pass_ends) begin
        pass_q <= last_pass ? '0 : pass_q + 1'b1;
        waiting_q <= 1'b0;
      end
    end
  end

  assign ticket_o = '{op: issue ? state_q : IDLE, pass: pass_q, step: step_q};
  assign done_o   = state_q == DONE;
endmodule
