// The five-to-two carry-save multiplier of McIvor, McLoone and McCanny, which Huang, Gaj
// and El-Ghazawi compare theirs with: X * Y * 2^-N mod M, for odd M > X, Y.
//
// X and Y come as pairs of vectors, as the results of earlier products would. After N + 1
// cycles the kernel holds Z as such a pair; making it binary takes E more.
module mcivor
  import host_pkg::*;
  import command_pkg::*;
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

  logic launch, load, step, convert, converted, subtract, last_word;

  mcivor_control #(
      .N(N)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .converted_i(converted),
      .last_word_i(last_word),
      .launch_o   (launch),
      .load_o     (load),
      .step_o     (step),
      .convert_o  (convert),
      .subtract_o (subtract),
      .done_o
  );

  // A result is binary. It replaces the first vector of an operand, and clears the second.
  logic [E*W-1:0] s1, s2, z, result;
  logic [N-1:0] operand[Regions], x1, x2, y1, y2;
  logic replace_x, replace_y;
  factors_e factors;

  chain_command command (
      .clk_i,
      .launch_i   (launch),
      .done_i     (done_o),
      .host_we_i,
      .region_i   (host_addr_i.region),
      .written_i  (command_t'(host_wdata_i[$bits(command_t)-1:0])),
      .factors_o  (factors),
      .replace_x_o(replace_x),
      .replace_y_o(replace_y)
  );

  for (genvar region = 0; region < Regions; region++) begin : operands
    localparam bit IsX = region == RegionX || region == RegionX2;
    localparam bit IsY = region == RegionY || region == RegionY2;

    host_register #(
        .WIDTH (N),
        .REGION(region)
    ) store (
        .clk_i,
        .host_we_i,
        .host_addr_i,
        .host_wdata_i,
        .replace_i(IsX && replace_x || IsY && replace_y),
        .value_i  (region < RegionX2 ? N'(result) : '0),
        .value_o  (operand[region])
    );
  end

  factor_select #(
      .WIDTH(2 * N)
  ) select (
      .factors_i(factors),
      .x_i      ({operand[RegionX2], operand[RegionX]}),
      .y_i      ({operand[RegionY2], operand[RegionY]}),
      .first_o  ({x2, x1}),
      .second_o ({y2, y1})
  );

  mcivor_kernel #(
      .N(N),
      .W(W),
      .E(E)
  ) kernel (
      .clk_i,
      .load_i(load),
      .step_i(step),
      .x1_i  (x1),
      .x2_i  (x2),
      .y1_i  (y1),
      .y2_i  (y2),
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
