// The controller of the designs that read four points a cycle (Algorithm 1). A sweep reads the
// whole vector once, then waits until its last result is written. A transform takes as many
// sweeps as it needs to visit every place: downwards going forward, upwards going back.
module sweep_control
  import radix4_pkg::*;
#(
    parameter int POINTS = 16,
    parameter int PLACES_PER_SWEEP = 1
) (
    input  logic    clk_i,
    input  logic    rst_i,
    input  logic    host_we_i,
    input  logic    start_i,
    input  logic    advance_i,     // the pipeline takes issue_o
    input  logic    last_write_i,  // the sweep's last operation completes
    output ticket_t issue_o,
    output logic    clear_o,
    output logic    done_o
);
  localparam int Places = $clog2(POINTS) >> 1;

  typedef enum logic [2:0] {
    IDLE,
    NTT_X,
    NTT_Y,
    POINTWISE,
    INVERSE,
    CARRY,
    DONE
  } state_e;

  state_e state_q, state_d;
  op_e state_op;
  place_t places_done_q;
  logic [5:0] number_q;
  logic draining_q, transformed;

  assign transformed = last_write_i && places_done_q == place_t'(Places - PLACES_PER_SWEEP);

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = NTT_X;
      NTT_X: if (transformed) state_d = NTT_Y;
      NTT_Y: if (transformed) state_d = POINTWISE;
      POINTWISE: if (last_write_i) state_d = INVERSE;
      INVERSE: if (transformed) state_d = CARRY;
      CARRY: if (last_write_i) state_d = DONE;
      DONE: if (host_we_i) state_d = IDLE;
      default: state_d = IDLE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) state_q <= IDLE;
    else state_q <= state_d;
  end

  always_comb begin
    unique case (state_q)
      NTT_X: state_op = OP_FORWARD_X;
      NTT_Y: state_op = OP_FORWARD_Y;
      POINTWISE: state_op = OP_POINTWISE;
      INVERSE: state_op = OP_INVERSE;
      CARRY: state_op = OP_CARRY;
      default: state_op = OP_NONE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (clear_o || state_d != state_q) places_done_q <= '0;
    else if (last_write_i) places_done_q <= places_done_q + place_t'(PLACES_PER_SWEEP);

    if (clear_o || last_write_i) begin
      number_q   <= '0;
      draining_q <= 1'b0;
    end else if (advance_i && issue_o.last) begin
      draining_q <= 1'b1;
    end else if (advance_i && issue_o.op != OP_NONE) begin
      number_q <= number_q + 1'b1;
    end
  end

  // Four operations in a row make up a 16-point block: a column of the 16 x 16 array at
  // places 3 and 2, a row at places 1 and 0.
  place_t place;
  logic [3:0] block;
  quad_t step;

  assign {block, step} = number_q;
  assign place = state_q inside {NTT_X, NTT_Y} ? place_t'(Places - 1) - places_done_q
                                               : places_done_q;

  always_comb begin
    issue_o = '0;
    if (state_op != OP_NONE && !draining_q) begin
      issue_o.op = state_op;
      issue_o.last = number_q == 6'((POINTS >> 2) - 1);
      issue_o.place = place;
      issue_o.base = with_digit(place[1] ? {4'd0, block} : {block, 4'd0}, place ^ 2'd1, step);
    end
  end

  assign clear_o = state_q == IDLE;
  assign done_o  = state_q == DONE;
endmodule
