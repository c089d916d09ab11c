// The semi-parallel multiplier of Chaouch et al., "Two hardware implementations for modular
// multiplication in the AMNS": S(gamma) = A(gamma) * B(gamma) / phi mod p.
//
// C' = A * B and R = Q * M are finished one coefficient a state. So Q = C' * M' mod phi can
// follow one state behind C', and S = (C' + R) / phi one behind R. 4N + 5 cycles.
module amns_semi
  import host_pkg::*;
#(
    parameter int N = 4,  // coefficients
    parameter int W = 36,  // bits of a signed coefficient
    parameter int R = 40,  // phi = 2^R
    parameter int LAMBDA_BITS = 5  // signed
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       host_we_i,
    input  host_addr_t host_addr_i,
    input  host_data_t host_wdata_i,
    output host_data_t host_rdata_o,
    input  logic       start_i,
    output logic       done_o
);
  typedef logic signed [W-1:0] coefficient_t;
  typedef logic signed [W+R-1:0] wide_t;
  typedef logic signed [R:0] mod_phi_t;  // never negative

  logic load_b, load_m_prime, load_m;
  logic enable_c, enable_q, enable_r, enable_s;
  logic done_c, done_q, done_r;
  logic [N-1:0] store;
  logic signed [LAMBDA_BITS-1:0] lambda;
  logic signed [R:0] row[N];
  coefficient_t a[N], s[N];
  wide_t c[N], r[N];
  mod_phi_t c_low[N], q[N];

  amns_semi_control #(
      .N(N)
  ) control (
      .clk_i,
      .rst_i,
      .loaded_i  (load_b),
      .done_c_i  (done_c),
      .done_q_i  (done_q),
      .done_r_i  (done_r),
      .enable_c_o(enable_c),
      .enable_q_o(enable_q),
      .enable_r_o(enable_r),
      .enable_s_o(enable_s)
  );

  // The operands, q_bank (from c to q) and add_shift (from c and r to s).
  `include "amns_shared.svh"

  logic [N-1:0] finishing_c, finishing_r;

  amns_dot_bank #(
      .N          (N),
      .ROW_BITS   (R + 1),
      .LAMBDA_BITS(LAMBDA_BITS),
      .U_BITS     (W),
      .V_BITS     (W),
      .BITS       (W + R)
  ) c_bank (
      .clk_i,
      .rst_i,
      .load_i     (load_b),
      .v_i        (row),
      .lambda_i   (lambda),
      .enable_i   (enable_c),
      .u_i        (a),
      .done_o     (done_c),
      .finishing_o(finishing_c),
      .result_o   (c)
  );

  amns_dot_bank #(
      .N          (N),
      .ROW_BITS   (R + 1),
      .LAMBDA_BITS(LAMBDA_BITS),
      .U_BITS     (R + 1),
      .V_BITS     (W),
      .BITS       (W + R)
  ) r_bank (
      .clk_i,
      .rst_i,
      .load_i     (load_m),
      .v_i        (row),
      .lambda_i   (lambda),
      .enable_i   (enable_r),
      .u_i        (q),
      .done_o     (done_r),
      .finishing_o(finishing_r),
      .result_o   (r)
  );

  // s_k is stored in the cycle after r_k is finished.
  logic [N-1:0] fresh_r_q;

  always_ff @(posedge clk_i) fresh_r_q <= finishing_r;

  assign store = enable_s ? fresh_r_q : '0;

  q_follows_c :
  assert property (@(posedge clk_i) disable iff (rst_i) done_q |-> $past(|finishing_c, 2));
endmodule
