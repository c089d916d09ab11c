// The end of an inverse transform: two final-stage operators and the accumulation, which
// take two coefficients a cycle from the last stage and write two digits.
//
// Butterfly k yields coefficients k and k + P/2. Two butterflies give neighbours, so their
// differences wait in a buffer until the sums are through. One butterfly does not: each half
// of the number then has its own accumulator, and the lower half's carry is handed on.
module fmlm3_recombiner
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int U = 16,
    parameter int K = 64,
    parameter int BUTTERFLIES = 2
) (
    input  logic                         clk_i,
    input  logic                         rst_i,
    input  logic                         clear_i,
    input  logic                         negacyclic_i,
    input  slot_t                        slot_i,
    input  logic        [    K:0]        sums_i       [BUTTERFLIES],
    input  logic        [    K:0]        differences_i[BUTTERFLIES],
    output slot_t       [    1:0]        writes_o,
    output logic        [    1:0][U-1:0] digits_o,
    output logic signed [K-U+2:0]        middle_o,      // weighs 2^(l/2)
    output logic signed [K-U+2:0]        high_o,        // weighs 2^l
    output logic                         done_o
);
  localparam position_t Half = position_t'(1 << (V - 1));
  localparam position_t Last = position_t'((1 << V) - 1);

  slot_t [1:0] entering;
  logic [K:0] values[2];
  logic signed [K+1:0] coefficients[2];
  // Side by side in one accumulator, the second coefficient needs no slot of its own.
  /* verilator lint_off UNUSEDSIGNAL */
  slot_t [1:0] scaled;
  /* verilator lint_on UNUSEDSIGNAL */

  for (genvar i = 0; i < 2; i++) begin : lane
    fmlm3_final_stage #(
        .V(V),
        .U(U),
        .K(K)
    ) operator (
        .clk_i,
        .rst_i,
        .negacyclic_i,
        .slot_i       (entering[i]),
        .value_i      (values[i]),
        .slot_o       (scaled[i]),
        .coefficient_o(coefficients[i])
    );
  end

  if (BUTTERFLIES == 2) begin : paired
    slot_t present, buffered_d, buffered_q, written;

    assign present = buffered_q.valid ? buffered_q : slot_i;
    assign buffered_d.valid = present.valid && present.index inside {[Half - 2 : Last - 2]};
    assign buffered_d.index = present.index + 2;
    always_ff @(posedge clk_i) buffered_q <= rst_i ? '0 : buffered_d;

    for (genvar i = 0; i < 2; i++) begin : channel
      logic [K:0] difference;

      ram_1r1w #(
          .WIDTH(K + 1),
          .DEPTH(1 << (V - 2))
      ) buffer (
          .clk_i,
          .re_i   (buffered_d.valid),
          .raddr_i((V - 2)'(buffered_d.index >> 1)),
          .rdata_o(difference),
          .we_i   (slot_i.valid),
          .waddr_i((V - 2)'(slot_i.index >> 1)),
          .wdata_i(differences_i[i])
      );

      assign values[i]   = buffered_q.valid ? difference : sums_i[i];
      assign entering[i] = '{present.valid, present.index | position_t'(i)};
      assign writes_o[i] = '{written.valid, written.index | position_t'(i)};
    end

    fmlm3_accumulator #(
        .U    (U),
        .K    (K),
        .LANES(2)
    ) accumulator (
        .clk_i,
        .rst_i,
        .clear_i,
        .slot_i        (scaled[0]),
        .coefficients_i(coefficients),
        .slot_o        (written),
        .digits_o,
        .carry_o       (high_o)
    );

    assign middle_o = '0;
  end else begin : split
    logic signed [K-U+2:0] carries[2];

    for (genvar i = 0; i < 2; i++) begin : half
      assign values[i]   = i == 0 ? sums_i[0] : differences_i[0];
      assign entering[i] = '{slot_i.valid, slot_i.index | (i == 0 ? '0 : Half)};

      fmlm3_accumulator #(
          .U    (U),
          .K    (K),
          .LANES(1)
      ) accumulator (
          .clk_i,
          .rst_i,
          .clear_i,
          .slot_i        (scaled[i]),
          .coefficients_i(coefficients[i:i]),
          .slot_o        (writes_o[i]),
          .digits_o      (digits_o[i]),
          .carry_o       (carries[i])
      );
    end

    assign middle_o = carries[0];
    assign high_o   = carries[1];
  end

  assign done_o = writes_o[1].valid && writes_o[1].index == Last;
endmodule
