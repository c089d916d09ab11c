// The sequential multiplier of Chaouch et al., "Two hardware implementations for modular
// multiplication in the AMNS": S(gamma) = A(gamma) * B(gamma) / phi mod p.
//
// Three banks of multiply-accumulate units work one after the other, modulo E:
// C' = A * B, Q = C' * M' mod phi and R = Q * M. Then S = (C' + R) / phi. 6N + 3 cycles.
module amns_seq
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

  amns_seq_control #(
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

  amns_mac_bank #(
      .N          (N),
      .ROW_BITS   (R + 1),
      .LAMBDA_BITS(LAMBDA_BITS),
      .U_BITS     (W),
      .V_BITS     (W + LAMBDA_BITS),
      .BITS       (W + R)
  ) c_bank (
      .clk_i,
      .rst_i,
      .load_i  (load_b),
      .v_i     (row),
      .lambda_i(lambda),
      .enable_i(enable_c),
      .u_i     (a),
      .done_o  (done_c),
      .result_o(c)
  );

  amns_mac_bank #(
      .N          (N),
      .ROW_BITS   (R + 1),
      .LAMBDA_BITS(LAMBDA_BITS),
      .U_BITS     (R + 1),
      .V_BITS     (W + LAMBDA_BITS),
      .BITS       (W + R)
  ) r_bank (
      .clk_i,
      .rst_i,
      .load_i  (load_m),
      .v_i     (row),
      .lambda_i(lambda),
      .enable_i(enable_r),
      .u_i     (q),
      .done_o  (done_r),
      .result_o(r)
  );

  assign store = {N{enable_s}};
endmodule
