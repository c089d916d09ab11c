// Lets the host into the banks' write ports. A digit lands where the first pass reads it,
// together with the zero that pads it, half the vector further up: two lanes further on.
module ssma_loader
  import host_pkg::*;
  import radix4_pkg::*;
  import ssma_pkg::*;
#(
    parameter int WIDTH  = 64,
    parameter int DIGIT  = 24,
    parameter int POINTS = 256,
    parameter int LANES  = 16
) (
    input  logic                   host_we_i,
    input  host_addr_t             host_addr_i,
    input  host_data_t             host_wdata_i,
    input  store_t                 stores_i    [    4],
    input  logic       [WIDTH-1:0] wdata_i     [LANES],
    output logic       [LANES-1:0] x_we_o,
    output logic       [LANES-1:0] y_we_o,
    output address_t               waddr_o     [LANES],
    output logic       [WIDTH-1:0] wdata_o     [LANES]
);
  localparam host_data_t DigitMask = (host_data_t'(1) << DIGIT) - 1;
  localparam place_t FirstPlace = top_place(POINTS);

  logic loads, loads_x, loads_y;
  position_t position;
  logic [WIDTH-1:0] digit;

  assign loads = host_we_i && host_addr_i.word < host_word_t'(POINTS >> 1);
  assign loads_x = loads && host_addr_i.region == host_region_t'(RegionX);
  assign loads_y = loads && host_addr_i.region == host_region_t'(RegionY);
  assign position = position_t'(host_addr_i.word);
  assign digit = WIDTH'(host_wdata_i & DigitMask);

  for (genvar bank = 0; bank < LANES; bank++) begin : g_bank
    localparam quad_t Module = quad_t'(bank >> 2);
    localparam quad_t Lane = quad_t'(bank);
    logic is_target;

    assign is_target = digit_of(position, FirstPlace) == (Lane & 2'd1) &&
        (LANES == 4 || digit_of(position, module_place(FirstPlace)) == Module);
    assign x_we_o[bank] = host_we_i ? loads_x && is_target : stores_i[Lane].to_x;
    assign y_we_o[bank] = host_we_i ? loads_y && is_target : stores_i[Lane].to_y;
    assign waddr_o[bank] = host_we_i ? address_of(POINTS, position, FirstPlace)
                                     : stores_i[Lane].address;
    assign wdata_o[bank] = !host_we_i ? wdata_i[bank] : Lane < 2 ? digit : '0;
  end
endmodule
