// The controller of the fully pipelined multiplier. It issues a butterfly to every module in
// each cycle, and never drains between passes: those of x and y alternate, so that each hides
// the other's latency. It waits only when the scoreboard says so.
module ssma_full_control
  import radix4_pkg::*;
  import ssma_pkg::*;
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
  localparam place_t TopPlace = top_place(POINTS);
  localparam int PassSteps = POINTS == 16 ? 4 : 16;
  localparam int CarrySteps = POINTS >> 2;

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
  logic [5:0] step_q;
  logic carries_read_q, issues, last_step, pass_ends, lowest_place, at_top;

  assign issues = op != OP_NONE && !stall_i;
  assign last_step = step_q == 6'((state_q == CARRY ? CarrySteps : PassSteps) - 1);
  assign pass_ends = issues && last_step;
  assign lowest_place = place_q == '0;
  assign at_top = place_q == TopPlace;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = NTT_X;
      NTT_X: if (pass_ends) state_d = lowest_place ? POINTWISE : NTT_Y;
      NTT_Y: if (pass_ends) state_d = NTT_X;
      POINTWISE: if (pass_ends) state_d = INVERSE;
      INVERSE: if (pass_ends && at_top) state_d = DRAIN;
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
    else if (state_q == DRAIN) place_q <= carry_place(POINTS);
    else if (pass_ends && state_q == NTT_Y) place_q <= place_q - 1'b1;
    else if (pass_ends && state_q == INVERSE && !at_top) place_q <= place_q + 1'b1;

    if (clear_o) carries_read_q <= 1'b0;
    else if (pass_ends && state_q == CARRY) carries_read_q <= 1'b1;
  end

  // The step supplies the digits that neither the butterfly nor the modules run through. Where
  // words collide, the fast one must name their bank, so that each cycle brings another bank.
  quad_t slow, fast;
  position_t base;

  assign {slow, fast} = step_q[3:0];

  always_comb begin
    if (op == OP_CARRY) base = {step_q, 2'd0};
    else if (POINTS == 16) base = with_digit('0, place_q ^ 2'd1, fast);
    else if (place_q == 2'd3) base = {2'd0, fast, slow, 2'd0};
    else if (place_q == 2'd2 && op == OP_INVERSE) base = {fast, 2'd0, slow, 2'd0};
    else if (place_q == 2'd2) base = {slow, 2'd0, fast, 2'd0};
    else base = {slow, fast, 4'd0};
  end

  assign wanted_o = '{
          op: op,
          last: last_step && (op == OP_CARRY || (op == OP_INVERSE && at_top)),
          place: place_q,
          base: base
      };
  assign clear_o = state_q == IDLE;
  assign done_o  = state_q == DONE;
endmodule
