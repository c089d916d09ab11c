// The units that amns_seq and amns_semi have in common. Each top declares the wires, and adds its
// own controller and its own banks for C' and R.
//
// A header, not a module, so that the three banks stand side by side in the hierarchy.

amns_operands #(
    .N          (N),
    .W          (W),
    .R          (R),
    .LAMBDA_BITS(LAMBDA_BITS)
) operands (
    .clk_i,
    .rst_i,
    .host_we_i,
    .host_addr_i,
    .host_wdata_i,
    .host_rdata_o,
    .start_i,
    .done_o,
    .lambda_o      (lambda),
    .a_o           (a),
    .row_o         (row),
    .load_b_o      (load_b),
    .load_m_prime_o(load_m_prime),
    .load_m_o      (load_m),
    .store_i       (store),
    .s_i           (s)
);

// Q is taken modulo phi, so it needs only the low bits of C'.
for (genvar k = 0; k < N; k++) begin : g_low
  assign c_low[k] = {1'b0, c[k][R-1:0]};
end

amns_mac_bank #(
    .N          (N),
    .ROW_BITS   (R + 1),
    .LAMBDA_BITS(LAMBDA_BITS),
    .U_BITS     (R + 1),
    .V_BITS     (R + 1),
    .BITS       (R + 1),
    .MODULO     (1)
) q_bank (
    .clk_i,
    .rst_i,
    .load_i  (load_m_prime),
    .v_i     (row),
    .lambda_i(lambda),
    .enable_i(enable_q),
    .u_i     (c_low),
    .done_o  (done_q),
    .result_o(q)
);

amns_add_shift #(
    .N(N),
    .W(W),
    .R(R)
) add_shift (
    .clk_i,
    .store_i(store),
    .c_i    (c),
    .r_i    (r),
    .s_o    (s)
);
