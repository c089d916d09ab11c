// The controller of the radix-2 multiplier (Algorithm 1). Each state issues one
// operation a cycle, then waits until the last of them has left the pipeline.
module ntt16_radix2_control
  import ntt16_pkg::*;
(
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       host_we_i,
    input  logic       start_i,
    input  logic       last_write_i,  // the state's last operation completes
    output op_e        op_o,
    output logic [4:0] number_o,
    output logic       last_o,
    output logic       clear_o,
    output logic       done_o
);
  typedef enum logic [2:0] {
    IDLE,
    NTT_X,
    NTT_Y,
    POINTWISE,
    INVERSE,
    SCALE,
    CARRY,
    DONE
  } state_e;

  state_e state_q, state_d;
  op_e state_op;
  logic [4:0] number_q;
  logic draining_q;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = NTT_X;
      NTT_X: if (last_write_i) state_d = NTT_Y;
      NTT_Y: if (last_write_i) state_d = POINTWISE;
      POINTWISE: if (last_write_i) state_d = INVERSE;
      INVERSE: if (last_write_i) state_d = SCALE;
      SCALE: if (last_write_i) state_d = CARRY;
      CARRY: if (last_write_i) state_d = DONE;
      DONE: if (host_we_i) state_d = IDLE;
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
      SCALE: state_op = OP_SCALE;
      CARRY: state_op = OP_CARRY;
      default: state_op = OP_NONE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (clear_o || last_write_i) begin
      number_q   <= '0;
      draining_q <= 1'b0;
    end else if (last_o) begin
      draining_q <= 1'b1;
    end else if (op_o != OP_NONE) begin
      number_q <= number_q + 1'b1;
    end
  end

  // A transform is 32 butterflies; the other states visit the 16 positions.
  logic is_transform;
  assign is_transform = state_q inside {NTT_X, NTT_Y, INVERSE};

  assign op_o = draining_q ? OP_NONE : state_op;
  assign number_o = number_q;
  assign last_o = op_o != OP_NONE && number_q == (is_transform ? 5'd31 : 5'd15);
  assign clear_o = state_q == IDLE;
  assign done_o = state_q == DONE;
endmodule
