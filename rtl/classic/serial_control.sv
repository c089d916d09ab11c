// The controller of the bit-serial multiplier: N iterations, and then the final subtraction.
module serial_control #(
    parameter int N = 1024
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic host_we_i,
    input  logic start_i,
    output logic launch_o,
    output logic step_o,
    output logic compare_o,
    output logic subtract_o,
    output logic done_o
);
  typedef enum logic [2:0] {
    IDLE,
    RUN,
    COMPARE,
    SUBTRACT,
    DONE
  } state_e;

  state_e state_q, state_d;
  logic [$clog2(N)-1:0] iteration_q;
  logic last_bit;

  assign last_bit = iteration_q == $bits(iteration_q)'(N - 1);

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = RUN;
      RUN: if (last_bit) state_d = COMPARE;
      COMPARE: state_d = SUBTRACT;
      SUBTRACT: state_d = DONE;
      DONE: begin
        if (start_i) state_d = RUN;
        else if (host_we_i) state_d = IDLE;
      end
      default: state_d = IDLE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    state_q <= rst_i ? IDLE : state_d;
    iteration_q <= step_o ? iteration_q + 1'b1 : '0;
  end

  assign launch_o = start_i && state_q inside {IDLE, DONE};
  assign step_o = state_q == RUN;
  assign compare_o = state_q == COMPARE;
  assign subtract_o = state_q == SUBTRACT;
  assign done_o = state_q == DONE;
endmodule
