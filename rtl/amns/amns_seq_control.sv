// The sequential controller (the paper's Table 3): S0 loads, then N states each for C', Q
// and R, and one for S. A state ends when its bank reports.
// An enum cannot take its length from a parameter, so each N has its own machine.
module amns_seq_control #(
    parameter int N = 4
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic loaded_i,  // B reaches its registers, a cycle after A
    input  logic done_c_i,  // a bank ends a step
    input  logic done_q_i,
    input  logic done_r_i,
    output logic enable_c_o,
    output logic enable_q_o,
    output logic enable_r_o,
    output logic enable_s_o
);
  logic [4:0] state;

  if (N == 4) begin : fsm
    typedef enum logic [3:0] {S[14]} state_e;
    state_e state_q, state_d;

    always_comb begin
      state_d = state_q;
      unique case (state_q)
        S0: if (loaded_i) state_d = S1;
        S1: if (done_c_i) state_d = S2;
        S2: if (done_c_i) state_d = S3;
        S3: if (done_c_i) state_d = S4;
        S4: if (done_c_i) state_d = S5;
        S5: if (done_q_i) state_d = S6;
        S6: if (done_q_i) state_d = S7;
        S7: if (done_q_i) state_d = S8;
        S8: if (done_q_i) state_d = S9;
        S9: if (done_r_i) state_d = S10;
        S10: if (done_r_i) state_d = S11;
        S11: if (done_r_i) state_d = S12;
        S12: if (done_r_i) state_d = S13;
        S13: state_d = S0;
        default: state_d = S0;
      endcase
    end

    always_ff @(posedge clk_i) state_q <= rst_i ? S0 : state_d;

    assign state = 5'(state_q);
  end else if (N == 8) begin : fsm
    typedef enum logic [4:0] {S[26]} state_e;
    state_e state_q, state_d;

    always_comb begin
      state_d = state_q;
      unique case (state_q)
        S0: if (loaded_i) state_d = S1;
        S1: if (done_c_i) state_d = S2;
        S2: if (done_c_i) state_d = S3;
        S3: if (done_c_i) state_d = S4;
        S4: if (done_c_i) state_d = S5;
        S5: if (done_c_i) state_d = S6;
        S6: if (done_c_i) state_d = S7;
        S7: if (done_c_i) state_d = S8;
        S8: if (done_c_i) state_d = S9;
        S9: if (done_q_i) state_d = S10;
        S10: if (done_q_i) state_d = S11;
        S11: if (done_q_i) state_d = S12;
        S12: if (done_q_i) state_d = S13;
        S13: if (done_q_i) state_d = S14;
        S14: if (done_q_i) state_d = S15;
        S15: if (done_q_i) state_d = S16;
        S16: if (done_q_i) state_d = S17;
        S17: if (done_r_i) state_d = S18;
        S18: if (done_r_i) state_d = S19;
        S19: if (done_r_i) state_d = S20;
        S20: if (done_r_i) state_d = S21;
        S21: if (done_r_i) state_d = S22;
        S22: if (done_r_i) state_d = S23;
        S23: if (done_r_i) state_d = S24;
        S24: if (done_r_i) state_d = S25;
        S25: state_d = S0;
        default: state_d = S0;
      endcase
    end

    always_ff @(posedge clk_i) state_q <= rst_i ? S0 : state_d;

    assign state = 5'(state_q);
  end else begin : g_check
    $error("N must be 4 or 8");
  end

  assign enable_c_o = state inside {[5'(1) : 5'(N)]};
  assign enable_q_o = state inside {[5'(N + 1) : 5'(2 * N)]};
  assign enable_r_o = state inside {[5'(2 * N + 1) : 5'(3 * N)]};
  assign enable_s_o = state == 5'(3 * N + 1);
endmodule
