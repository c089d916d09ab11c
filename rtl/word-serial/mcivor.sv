// The five-to-two carry-save multiplier of McIvor, McLoone and McCanny, which Huang, Gaj
// and El-Ghazawi compare theirs with: X * Y * 2^-N mod M, for odd M > X, Y.
//
// X and Y come as pairs of vectors, as the results of earlier products would. After N + 1
// cycles the kernel holds Z as such a pair; making it binary takes E more.
module mcivor
  import host_pkg::*;
  import word_serial_pkg::*;
#(
    parameter int N = 1024,  // operand bits
    parameter int W = 32     // word bits of the conversion and the subtraction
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
  localparam int E = word_count(N, W);

  // The second vectors of X and Y follow the family's three regions.
  localparam int RegionX2 = 3;
  localparam int RegionY2 = 4;
  localparam int Regions = 5;

  if (N < 2 || N < W) begin : g_check
    $error("mcivor needs N >= 2 and N >= W, for two iterations and two words");
  end

  logic load, step, convert, converted, subtract, last_word;

  mcivor_control #(
      .N(N)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .converted_i(converted),
      .last_word_i(last_word),
      .load_o     (load),
      .step_o     (step),
      .convert_o  (convert),
      .subtract_o (subtract),
      .done_o
  );

  logic [N-1:0] operand[Regions];

  for (genvar region = 0; region < Regions; region++) begin : operands
    host_register #(
        .WIDTH (N),
        .REGION(region)
    ) store (
        .clk_i,
        .host_we_i,
        .host_addr_i,
        .host_wdata_i,
        .value_o(operand[region])
    );
  end

  logic [E*W-1:0] s1, s2, z, result;

  mcivor_kernel #(
      .N(N),
      .W(W),
      .E(E)
  ) kernel (
      .clk_i,
      .load_i(load),
      .step_i(step),
      .x1_i  (operand[RegionX]),
      .x2_i  (operand[RegionX2]),
      .y1_i  (operand[RegionY]),
      .y2_i  (operand[RegionY2]),
      .m_i   (operand[RegionM]),
      .s1_o  (s1),
      .s2_o  (s2)
  );

  carry_save_converter #(
      .W(W),
      .E(E)
  ) converter (
      .clk_i,
      .enable_i(convert),
      .a_i     (s1),
      .b_i     (s2),
      .last_o  (converted),
      .sum_o   (z)
  );

  final_subtract #(
      .W(W),
      .E(E)
  ) subtractor (
      .clk_i,
      .clear_i (load),
      .enable_i(subtract),
      .z_i     (z),
      .m_i     ((E * W)'(operand[RegionM])),
      .last_o  (last_word),
      .result_o(result)
  );

  host_reader #(
      .WIDTH(E * W)
  ) reader (
      .clk_i,
      .value_i(result),
      .word_i (host_addr_i.word),
      .rdata_o(host_rdata_o)
  );
endmodule
