// The controller of arch2_streaming. A start in the cycle of the last bit of X lets the
// next product follow with no gap, while the chain still works on this one.
module streaming_control #(
    parameter int N = 1026
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic host_we_i,
    input  logic start_i,
    input  logic last_task_i,  // the tail PE works on a final iteration
    output logic clear_o,
    output logic launch_o,     // the next cycle is a product's first
    output logic feed_o,
    output logic last_bit_o,
    output logic done_o
);
  typedef enum logic [2:0] {
    IDLE,
    RUN,
    DRAIN,
    COLLECT,
    DONE
  } state_e;

  state_e state_q, state_d;
  logic [$clog2(N)-1:0] iteration_q;
  logic last_of_all;

  assign last_bit_o  = feed_o && iteration_q == $bits(iteration_q)'(N - 1);
  assign last_of_all = last_bit_o && !start_i;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = RUN;
      RUN: if (last_of_all) state_d = DRAIN;
      DRAIN: if (last_task_i) state_d = COLLECT;
      COLLECT: state_d = DONE;
      DONE: begin
        if (start_i) state_d = RUN;
        else if (host_we_i) state_d = IDLE;
      end
      default: state_d = IDLE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    state_q <= rst_i ? IDLE : state_d;
    iteration_q <= feed_o && !last_bit_o ? iteration_q + 1'b1 : '0;
  end

  assign clear_o = state_q == IDLE;
  assign launch_o = start_i && (clear_o || done_o || last_bit_o);
  assign feed_o = state_q == RUN;
  assign done_o = state_q == DONE;
endmodule
