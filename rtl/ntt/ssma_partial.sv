// The partially pipelined multiplier of Chang, Lee, Goi and Hwang (their Section 4.1):
// X * Y for operands of POINTS / 2 digits, modulo p = 2^2K - 2^K + 1 inside.
//
//   RAM -> column module -> multipliers -> registers -> row module -> multipliers -> RAM
//
// One trip is a 16-point transform. While the row module empties the registers, everything
// before them stands still, so a block of four columns and four rows takes seven cycles.
module ssma_partial
  import host_pkg::*;
  import radix4_pkg::*;
#(
    parameter int K = 32,
    parameter int DIGIT = 24,
    parameter int POINTS = 256,
    parameter logic [63:0] ROOT = 64'hb2a043752e8cf9ac  // of order POINTS modulo p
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
  ticket_t column_in, column_out, row_in, row_out;
  logic [2*K-1:0] column_operands[4], column_results[4], row_operands[4], row_results[4];
  logic advance;

  sweep_shell #(
      .K(K),
      .DIGIT(DIGIT),
      .POINTS(POINTS),
      .PLACES_PER_SWEEP(2)
  ) shell (
      .clk_i,
      .rst_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .host_rdata_o,
      .start_i,
      .done_o,
      .advance_i(advance),
      .ticket_o (column_in),
      .data_o   (column_operands),
      .ticket_i (row_out),
      .data_i   (row_results)
  );

  ctfnt_unit #(
      .K     (K),
      .POINTS(POINTS),
      .ROOT  (ROOT)
  ) columns (
      .clk_i,
      .rst_i,
      .enable_i  (advance),
      .ticket_i  (column_in),
      .data_i    (column_operands),
      .spectrum_i('{default: '0}),
      .ticket_o  (column_out),
      .data_o    (column_results)
  );

  transpose_registers #(
      .WIDTH(2 * K)
  ) registers (
      .clk_i,
      .rst_i,
      .ticket_i(column_out),
      .data_i  (column_results),
      .ready_o (advance),
      .ticket_o(row_in),
      .data_o  (row_operands)
  );

  ctfnt_unit #(
      .K     (K),
      .POINTS(POINTS),
      .ROOT  (ROOT)
  ) rows (
      .clk_i,
      .rst_i,
      .enable_i  (1'b1),
      .ticket_i  (row_in),
      .data_i    (row_operands),
      .spectrum_i('{default: '0}),
      .ticket_o  (row_out),
      .data_o    (row_results)
  );
endmodule
