// The controller of a ring. It counts the N bits of X as the PEs take them; when they
// do so is up to the markers in the stream, so it knows nothing of lags or queues.
module ring_control #(
    parameter int N = 1024
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic host_we_i,
    input  logic start_i,
    input  logic last_fed_i,   // the top words of Y and M enter the ring
    input  logic take_i,       // a PE takes a bit of X
    input  logic last_task_i,  // the exit PE ends an iteration
    input  logic last_word_i,  // the subtractor works on the top word
    output logic launch_o,     // a product starts
    output logic clear_o,
    output logic feed_o,
    output logic leaving_o,    // X is used up, so the next stream is the result
    output logic subtract_o,
    output logic done_o
);
  typedef enum logic [2:0] {
    IDLE,
    FEED,
    RUN,
    DRAIN,
    COLLECT,
    SUBTRACT,
    DONE
  } state_e;

  state_e state_q, state_d;
  logic [$clog2(N)-1:0] iteration_q;
  logic last_bit;

  assign last_bit = take_i && iteration_q == $bits(iteration_q)'(N - 1);

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = FEED;
      FEED: if (last_fed_i) state_d = RUN;
      RUN: if (last_bit) state_d = DRAIN;
      DRAIN: if (last_task_i) state_d = COLLECT;
      COLLECT: state_d = SUBTRACT;
      SUBTRACT: if (last_word_i) state_d = DONE;
      DONE: begin
        if (start_i) state_d = FEED;
        else if (host_we_i) state_d = IDLE;
      end
      default: state_d = IDLE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    state_q <= rst_i ? IDLE : state_d;
    if (clear_o) iteration_q <= '0;
    else if (take_i) iteration_q <= iteration_q + 1'b1;
  end

  assign launch_o = start_i && state_q inside {IDLE, DONE};
  assign clear_o = state_q == IDLE || launch_o;
  assign feed_o = state_q == FEED;
  assign leaving_o = state_q inside {DRAIN, COLLECT, SUBTRACT};
  assign subtract_o = state_q == SUBTRACT;
  assign done_o = state_q == DONE;
endmodule
