// The two loops of CIOS. A memory answers a cycle late, so the addresses are those of the
// next cycle's work.
module cios_control
  import cios_pkg::*;
#(
    parameter  int S = 8,
    localparam int IndexBits = $clog2(S)
) (
    input  logic                 clk_i,
    input  logic                 rst_i,
    input  logic                 host_we_i,
    input  logic                 start_i,
    output state_e               state_o,
    output logic [IndexBits-1:0] i_o,
    output logic [IndexBits-1:0] j_o,
    output logic [IndexBits-1:0] next_j_o,
    output logic [IndexBits-1:0] next_factor_o  // the word of X or of Y
);
  state_e state_q, state_d;
  logic [IndexBits-1:0] i_d, i_q, j_d, j_q;
  logic last_word, last_row;

  assign last_word = j_q == IndexBits'(S - 1);
  assign last_row  = i_q == IndexBits'(S - 1);

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = FETCH;
      FETCH: state_d = MULTIPLY;
      MULTIPLY: if (last_word) state_d = QUOTIENT;
      QUOTIENT: state_d = REDUCE;
      REDUCE: if (last_word) state_d = CARRY;
      CARRY: begin
        if (last_row) state_d = COMPARE;
        else state_d = FETCH;
      end
      COMPARE: if (last_word) state_d = SUBTRACT;
      SUBTRACT: if (last_word) state_d = DONE;
      DONE: begin
        if (start_i) state_d = FETCH;
        else if (host_we_i) state_d = IDLE;
      end
      default: state_d = IDLE;
    endcase
  end

  always_comb begin
    j_d = '0;
    if (state_q inside {MULTIPLY, REDUCE, COMPARE, SUBTRACT} && !last_word) j_d = j_q + 1'b1;
    i_d = state_q inside {IDLE, DONE} ? '0 : i_q;
    if (state_q == CARRY && !last_row) i_d = i_q + 1'b1;
  end

  always_ff @(posedge clk_i) begin
    state_q <= rst_i ? IDLE : state_d;
    i_q <= i_d;
    j_q <= j_d;
  end

  assign state_o = state_q;
  assign i_o = i_q;
  assign j_o = j_q;
  assign next_j_o = j_d;
  assign next_factor_o = state_d == FETCH ? i_d : j_d;
endmodule
