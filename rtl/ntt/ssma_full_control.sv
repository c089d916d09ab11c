// The controller of the fully pipelined multiplier. It issues four butterflies a cycle and
// never drains between passes: those of x and y alternate, so that each hides the other's
// latency. It waits only when the scoreboard says so.
module ssma_full_control
  import radix4_pkg::*;
#(
    parameter int POINTS = 256
) (
    input  logic    clk_i,
    input  logic    rst_i,
    input  logic    host_we_i,
    input  logic    start_i,
    input  logic    stall_i,       // wanted_o cannot be issued yet
    input  logic    last_write_i,  // the last coefficients, or the last digits, are stored
    output ticket_t wanted_o,      // module 0's share
    output logic    clear_o,
    output logic    done_o
);
  localparam place_t TopPlace = place_t'(($clog2(POINTS) >> 1) - 1);

  typedef enum logic [2:0] {
    IDLE,
    NTT_X,
    NTT_Y,
    POINTWISE,
    INVERSE,
    DRAIN,
    CARRY,
    DONE
  } state_e;

  state_e state_q, state_d;
  op_e op;
  place_t place_q;
  logic [3:0] step_q;
  logic carries_read_q, issues, last_step, pass_ends, lowest_place, top_place;

  assign issues = op != OP_NONE && !stall_i;
  assign last_step = step_q == 4'((POINTS >> 4) - 1);
  assign pass_ends = issues && last_step;
  assign lowest_place = place_q == '0;
  assign top_place = place_q == TopPlace;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = NTT_X;
      NTT_X: if (pass_ends) state_d = lowest_place ? POINTWISE : NTT_Y;
      NTT_Y: if (pass_ends) state_d = NTT_X;
      POINTWISE: if (pass_ends) state_d = INVERSE;
      INVERSE: if (pass_ends && top_place) state_d = DRAIN;
      DRAIN: if (last_write_i) state_d = CARRY;
      CARRY: if (last_write_i) state_d = DONE;
      DONE: if (host_we_i) state_d = IDLE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) state_q <= IDLE;
    else state_q <= state_d;
  end

  // The pointwise product is the last pass of y: see ctfnt_unit.
  always_comb begin
    unique case (state_q)
      NTT_X: op = OP_FORWARD_X;
      NTT_Y, POINTWISE: op = OP_FORWARD_Y;
      INVERSE: op = OP_INVERSE;
      CARRY: op = carries_read_q ? OP_NONE : OP_CARRY;
      default: op = OP_NONE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (clear_o || pass_ends) step_q <= '0;
    else if (issues) step_q <= step_q + 1'b1;

    if (clear_o) place_q <= TopPlace;
    else if (state_q == DRAIN) place_q <= '0;
    else if (pass_ends && state_q == NTT_Y) place_q <= place_q - 1'b1;
    else if (pass_ends && state_q == INVERSE && !top_place) place_q <= place_q + 1'b1;

    if (clear_o) carries_read_q <= 1'b0;
    else if (pass_ends && state_q == CARRY) carries_read_q <= 1'b1;
  end

  // The step supplies the two digits that neither the butterfly nor the modules run through.
  quad_t slow, fast;
  assign {slow, fast} = step_q;

  always_comb begin
    wanted_o.op = op;
    wanted_o.last = last_step && (op == OP_CARRY || (op == OP_INVERSE && top_place));
    wanted_o.place = place_q;
    unique case (place_q)
      2'd3: wanted_o.base = {2'd0, slow, fast, 2'd0};
      2'd2: wanted_o.base = {slow, 2'd0, fast, 2'd0};
      default: wanted_o.base = {slow, fast, 4'd0};
    endcase
  end

  assign clear_o = state_q == IDLE;
  assign done_o  = state_q == DONE;
endmodule
