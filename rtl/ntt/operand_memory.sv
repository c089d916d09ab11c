// One operand's banks, shared by the host and the datapath. A digit from the host lands
// together with the zero that pads it, half the vector further up.
module operand_memory
  import host_pkg::*;
  import radix4_pkg::*;
#(
    parameter int WIDTH  = 64,
    parameter int DIGIT  = 24,
    parameter int POINTS = 16,
    parameter int LANES  = 4,
    parameter int REGION = 0
) (
    input  logic                   clk_i,
    input  logic                   host_we_i,
    input  host_addr_t             host_addr_i,
    input  host_data_t             host_wdata_i,
    input  logic                   re_i,
    input  position_t              rposition_i [LANES],
    output logic       [WIDTH-1:0] rdata_o     [LANES],
    input  logic                   we_i,
    input  position_t              wposition_i [LANES],
    input  logic       [WIDTH-1:0] wdata_i     [LANES]
);
  localparam int Digits = POINTS >> 1;
  localparam host_data_t DigitMask = (host_data_t'(1) << DIGIT) - 1;

  if (POINTS != 16 && POINTS != 256) begin : g_check_points
    $error("POINTS must be 16 or 256: the decomposition is 4 x 4 or 16 x 16");
  end
  if (2 * DIGIT + $clog2(Digits) >= WIDTH) begin : g_check_digit
    $error("DIGIT is too wide: a sum of %0d digit products must stay below p", Digits);
  end

  logic loads;
  position_t wposition[LANES];
  logic [WIDTH-1:0] wdata[LANES];

  assign loads = host_we_i && host_addr_i.region == host_region_t'(REGION) &&
      host_addr_i.word < host_word_t'(Digits);

  always_comb begin
    wposition = wposition_i;
    wdata = wdata_i;
    if (loads) begin
      wposition[0] = position_t'(host_addr_i.word);
      wposition[1] = position_t'(host_addr_i.word) | position_t'(Digits);
      wdata[0] = WIDTH'(host_wdata_i & DigitMask);
      wdata[1] = '0;
    end
  end

  banked_memory #(
      .WIDTH (WIDTH),
      .POINTS(POINTS),
      .LANES (LANES)
  ) banks (
      .clk_i,
      .re_i,
      .rposition_i,
      .rdata_o,
      .we_i       (loads ? LANES'(2'b11) : {LANES{we_i}}),
      .wposition_i(wposition),
      .wdata_i    (wdata)
  );
endmodule
