// One operand's banks, shared by the host and the datapath. A digit from the host lands
// together with the zero that pads it, half the vector further up.
module operand_memory
  import host_pkg::*;
  import radix4_pkg::*;
#(
    parameter int WIDTH  = 64,
    parameter int DIGIT  = 24,
    parameter int POINTS = 16,
    parameter int REGION = 0
) (
    input  logic                   clk_i,
    input  logic                   host_we_i,
    input  host_addr_t             host_addr_i,
    input  host_data_t             host_wdata_i,
    input  logic                   re_i,
    input  position_t              rposition_i [4],
    output logic       [WIDTH-1:0] rdata_o     [4],
    input  logic                   we_i,
    input  position_t              wposition_i [4],
    input  logic       [WIDTH-1:0] wdata_i     [4]
);
  localparam int Digits = POINTS >> 1;
  localparam host_data_t DigitMask = (host_data_t'(1) << DIGIT) - 1;

  logic loads;
  position_t wposition[4];
  logic [WIDTH-1:0] wdata[4];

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
      .POINTS(POINTS)
  ) banks (
      .clk_i,
      .re_i,
      .rposition_i,
      .rdata_o,
      .we_i       (loads ? 4'b0011 : {4{we_i}}),
      .wposition_i(wposition),
      .wdata_i    (wdata)
  );
endmodule
