// The controller of Algorithm 1. After X's transform it goes three times round one loop:
// transform and multiply, transform back, resolve the carries. That makes seven transforms.
// A square needs no transform of X beforehand, and so takes six.
//
// A pass issues its lines in order and then waits until the last is written, because every
// row of the next pass needs every column of this one. A transform is two passes.
module strassen_control
  import strassen_pkg::*;
#(
    parameter int RADIX = 32,
    localparam int LineBits = $clog2(RADIX)
) (
    input  logic                clk_i,
    input  logic                rst_i,
    input  logic                host_we_i,
    input  logic                start_i,
    input  logic                squares_i,       // from the cycle of start
    input  logic                written_i,       // the pipeline completes a line
    input  logic [LineBits-1:0] written_line_i,
    output logic                starts_o,
    output op_e                 op_o,
    output product_e            product_o,
    output logic                second_stage_o,
    output factor_e             factor_o,
    output logic                issue_o,
    output logic [LineBits-1:0] line_o,
    output beat_t               beat_o,
    output logic                done_o
);
  typedef enum logic [2:0] {
    IDLE,
    FFT_X,
    FFT,
    IFFT,
    CARRY,
    ADD,
    SUBTRACT,
    DONE
  } state_e;

  state_e state_q, state_d;
  product_e product_q;
  logic [LineBits-1:0] line_q, last_line;
  beat_t beat_q;
  logic second_stage_q, draining_q;
  logic is_transform, low_half_only, pass_done, transformed, last_product;

  // Of U only u = U mod R is wanted, and c has half the length of C.
  assign low_half_only = state_q == SUBTRACT || (state_q == CARRY && product_q == PRODUCT_U);
  assign last_line = {!low_half_only, {(LineBits - 1) {1'b1}}};
  assign is_transform = state_q inside {FFT_X, FFT, IFFT};
  assign pass_done = written_i && written_line_i == last_line;
  assign transformed = pass_done && second_stage_q;
  assign last_product = product_q == PRODUCT_W;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = squares_i ? FFT : FFT_X;
      FFT_X: if (transformed) state_d = FFT;
      FFT: if (transformed) state_d = IFFT;
      IFFT: if (transformed) state_d = CARRY;
      CARRY: if (pass_done) state_d = last_product ? ADD : FFT;
      ADD: if (pass_done) state_d = SUBTRACT;
      SUBTRACT: if (pass_done) state_d = DONE;
      DONE: begin
        if (start_i) state_d = squares_i ? FFT : FFT_X;
        else if (host_we_i) state_d = IDLE;
      end
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) state_q <= IDLE;
    else state_q <= state_d;
  end

  always_ff @(posedge clk_i) begin
    if (state_q == IDLE || starts_o) begin
      product_q <= PRODUCT_T;
      second_stage_q <= 1'b0;
    end else if (pass_done) begin
      second_stage_q <= is_transform && !second_stage_q;
      if (state_q == CARRY) product_q <= product_q == PRODUCT_T ? PRODUCT_U : PRODUCT_W;
    end
  end

  // A line takes four beats in a transform, and one cycle otherwise.
  always_ff @(posedge clk_i) begin
    if (state_q == IDLE || pass_done) begin
      {draining_q, line_q, beat_q} <= '0;
    end else if (issue_o) begin
      if (is_transform) beat_q <= beat_q + 1'b1;
      if (!is_transform || beat_q == '1) begin
        line_q <= line_q + 1'b1;
        draining_q <= line_q == last_line;
      end
    end
  end

  always_comb begin
    unique case (state_q)
      FFT_X: op_o = OP_FORWARD_X;
      FFT: op_o = OP_FORWARD;
      IFFT: op_o = OP_INVERSE;
      CARRY: op_o = OP_CARRY;
      ADD: op_o = OP_ADD;
      SUBTRACT: op_o = OP_SUBTRACT;
      default: op_o = OP_NONE;
    endcase
  end

  always_comb begin
    if (!second_stage_q) factor_o = BY_TWIDDLE;
    else if (state_q == FFT_X) factor_o = BY_ONE;
    else if (state_q == IFFT) factor_o = BY_SCALE;
    else if (product_q == PRODUCT_T) factor_o = squares_i ? BY_ITSELF : BY_X;
    else if (product_q == PRODUCT_U) factor_o = BY_M_PRIME;
    else factor_o = BY_M;
  end

  assign starts_o = start_i && state_q inside {IDLE, DONE};
  assign product_o = product_q;
  assign second_stage_o = second_stage_q;
  assign issue_o = op_o != OP_NONE && !draining_q;
  assign line_o = line_q;
  assign beat_o = beat_q;
  assign done_o = state_q == DONE;
endmodule
