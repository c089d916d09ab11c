// The controller of Architecture 2. It counts the N bits of X into the head of the
// chain; every later step waits for the datapath to report.
module arch2_control #(
    parameter int N = 1024
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic host_we_i,
    input  logic start_i,
    input  logic last_task_i,  // the tail PE works on the final iteration
    input  logic last_word_i,  // the subtractor works on the top word
    output logic launch_o,     // a product starts
    output logic clear_o,
    output logic feed_o,
    output logic subtract_o,
    output logic done_o
);
  typedef enum logic [2:0] {
    IDLE,
    RUN,
    DRAIN,
    COLLECT,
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
      RUN: if (last_bit) state_d = DRAIN;
      DRAIN: if (last_task_i) state_d = COLLECT;
      COLLECT: state_d = SUBTRACT;
      SUBTRACT: if (last_word_i) state_d = DONE;
      DONE: begin
        if (start_i) state_d = RUN;
        else if (host_we_i) state_d = IDLE;
      end
      default: state_d = IDLE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) state_q <= IDLE;
    else state_q <= state_d;
  end

  always_ff @(posedge clk_i) begin
    if (clear_o) iteration_q <= '0;
    else if (feed_o) iteration_q <= iteration_q + 1'b1;
  end

  assign launch_o = start_i && state_q inside {IDLE, DONE};
  assign clear_o = state_q == IDLE || launch_o;
  assign feed_o = state_q == RUN;
  assign subtract_o = state_q == SUBTRACT;
  assign done_o = state_d == DONE;
endmodule
