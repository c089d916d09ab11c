// The two radix-4 16-point transforms of Chang, Lee, Goi and Hwang, "High Performance Integer
// Multiplier on FPGA with Radix-4 Number Theoretic Transform", as whole multipliers:
// X * Y for operands of 8 digits, modulo p = 2^2K - 2^K + 1 inside.
//
// A transform is two passes of four butterflies. Every butterfly of the second needs a result
// of every one of the first, so the pipeline drains in between. With the address and read
// stages, a pass takes 4 + 6 cycles on the generic module and 4 + 5 on the CTFNT module.
module ntt16_radix4
  import host_pkg::*;
  import radix4_pkg::*;
#(
    parameter int K = 32,
    parameter int DIGIT = 24,
    parameter logic [63:0] ROOT = 4096,  // of order 16 modulo p
    parameter bit CTFNT = 1'b0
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
  ticket_t operands, results;
  logic [2*K-1:0] operand_data[4], result_data[4];

  sweep_shell #(
      .K    (K),
      .DIGIT(DIGIT),
      .CTFNT(CTFNT)
  ) shell (
      .clk_i,
      .rst_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .host_rdata_o,
      .start_i,
      .done_o,
      .advance_i(1'b1),
      .ticket_o (operands),
      .data_o   (operand_data),
      .ticket_i (results),
      .data_i   (result_data)
  );

  if (CTFNT) begin : ctfnt
    ctfnt_unit #(
        .K   (K),
        .ROOT(ROOT)
    ) unit (
        .clk_i,
        .rst_i,
        .enable_i  (1'b1),
        .ticket_i  (operands),
        .data_i    (operand_data),
        .spectrum_i('{default: '0}),
        .ticket_o  (results),
        .data_o    (result_data)
    );
  end else begin : generic
    radix4_unit #(
        .K   (K),
        .ROOT(ROOT)
    ) unit (
        .clk_i,
        .rst_i,
        .ticket_i(operands),
        .data_i  (operand_data),
        .ticket_o(results),
        .data_o  (result_data)
    );
  end
endmodule
