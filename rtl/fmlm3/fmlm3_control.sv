// Runs the steps of Algorithm 2 or 3 one after the other. A state starts its unit in its first
// cycle and ends with that unit's last write. Only step 9 runs beside another, step 8.
// A product that reuses T(z0) begins at step 5, as section 3.1 allows.
module fmlm3_control
  import fmlm3_pkg::*;
#(
    parameter int ALGORITHM = 2,
    parameter bit FOLDS_LOW = 1   // step 3 takes the shortcut of section 5.3.1
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       host_we_i,
    input  logic       start_i,
    input  logic       reuses_i,
    input  logic       multiplied_i,
    input  logic       transformed_i,
    input  logic       passed_i,
    output logic       start_product_o,
    output logic       start_transform_o,
    output logic       start_pass_o,
    output product_t   product_o,
    output transform_e transform_o,
    output logic       keeps_result_o,
    output pass_e      pass_o,
    output logic       idle_o,
    output logic       done_o
);
  typedef enum logic [4:0] {
    IDLE,
    MUL_X,    // step 1
    ICT_G,    // 2
    FOLD_G,   // 3
    CT_Z0,    // 4
    MUL_Y,    // 5
    ICT_Z1,   // 6
    FOLD_M,   // 7
    WRAP_M,
    NCT_M,    // 8 and 9
    MUL_ADD,  // 10 and 11
    INCT_Z4,  // 12 and 13
    FOLD_S,   // 14
    FIX_S,
    NEGATE,   // 15
    HALVE,
    ADD_Q,    // 16
    SUB_N,    // 17
    CT_T,     // 18
    NCT_T,    // 19
    DONE
  } state_e;

  // Algorithm 3 multiplies the product of step 1 again without transforming it back.
  localparam bit Inverts = ALGORITHM == 2;
  localparam state_e AfterStep1 = Inverts ? ICT_G : MUL_Y;

  state_e state_q, state_d;
  logic entering_q;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = reuses_i ? MUL_Y : MUL_X;
      MUL_X: if (multiplied_i) state_d = AfterStep1;
      ICT_G: if (transformed_i) state_d = FOLD_G;
      FOLD_G: if (passed_i) state_d = CT_Z0;
      CT_Z0: if (transformed_i) state_d = MUL_Y;
      MUL_Y: if (multiplied_i) state_d = ICT_Z1;
      ICT_Z1: if (transformed_i) state_d = FOLD_M;
      FOLD_M: if (passed_i) state_d = WRAP_M;
      WRAP_M: if (passed_i) state_d = NCT_M;
      NCT_M: if (transformed_i) state_d = MUL_ADD;
      MUL_ADD: if (multiplied_i) state_d = INCT_Z4;
      INCT_Z4: if (transformed_i) state_d = FOLD_S;
      FOLD_S: if (passed_i) state_d = FIX_S;
      FIX_S: if (passed_i) state_d = NEGATE;
      NEGATE: if (passed_i) state_d = HALVE;
      HALVE: if (passed_i) state_d = ADD_Q;
      ADD_Q: if (passed_i) state_d = SUB_N;
      SUB_N: if (passed_i) state_d = CT_T;
      CT_T: if (transformed_i) state_d = NCT_T;
      NCT_T: if (transformed_i) state_d = DONE;
      DONE: begin
        if (start_i) state_d = reuses_i ? MUL_Y : MUL_X;
        else if (host_we_i) state_d = IDLE;
      end
      default: ;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) state_q <= IDLE;
    else state_q <= state_d;
    entering_q <= !rst_i && state_d != state_q;
  end

  logic multiplies, transforms, passes;

  always_comb begin
    multiplies = 1'b1;
    product_o  = '{b: Y_CYCLIC, default: 1'b0};
    unique case (state_q)
      MUL_X: product_o = '{a_is_x: 1'b1, b: N_PRIME_CYCLIC, reverses: Inverts, default: 1'b0};
      MUL_Y: product_o = '{a_is_x: reuses_i, b: Y_CYCLIC, reverses: 1'b1, default: 1'b0};
      NCT_M: product_o = '{a_is_x: 1'b1, b: Y_NEGACYCLIC, is_z2: 1'b1, default: 1'b0};
      MUL_ADD: product_o = '{b: N_NEGACYCLIC, adds_z2: 1'b1, reverses: 1'b1, default: 1'b0};
      default: multiplies = 1'b0;
    endcase
  end

  always_comb begin
    transforms  = 1'b1;
    transform_o = CT;
    unique case (state_q)
      CT_Z0, CT_T: transform_o = CT;
      NCT_M, NCT_T: transform_o = NCT;
      ICT_G, ICT_Z1: transform_o = CT_INVERSE;
      INCT_Z4: transform_o = NCT_INVERSE;
      default: transforms = 1'b0;
    endcase
  end

  always_comb begin
    passes = 1'b1;
    pass_o = PASS_FOLD_R;
    unique case (state_q)
      FOLD_G: pass_o = FOLDS_LOW ? PASS_FOLD_LOW : PASS_FOLD_R;
      FOLD_M: pass_o = PASS_FOLD_R;
      WRAP_M: pass_o = PASS_WRAP;
      FOLD_S: pass_o = PASS_FOLD_Q;
      FIX_S: pass_o = PASS_CORRECT;
      NEGATE: pass_o = PASS_NEGATE;
      HALVE: pass_o = PASS_HALVE;
      ADD_Q: pass_o = PASS_ADD_Q;
      SUB_N: pass_o = PASS_SUBTRACT_N;
      default: passes = 1'b0;
    endcase
  end

  assign start_product_o = entering_q && multiplies;
  assign start_transform_o = entering_q && transforms;
  assign start_pass_o = entering_q && passes;
  assign keeps_result_o = state_q inside {CT_T, NCT_T};
  assign idle_o = state_q == IDLE;
  assign done_o = state_q == DONE;
endmodule
