// X, Y and M in plain registers, in the host's regions 0 to 2, and the two factors that a
// command takes from them. Those are right from the cycle of launch_i on.
module operand_stores
  import host_pkg::*;
  import command_pkg::*;
#(
    parameter int WIDTH = 1024
) (
    input  logic             clk_i,
    input  logic             host_we_i,
    input  host_addr_t       host_addr_i,
    input  host_data_t       host_wdata_i,
    input  logic             launch_i,  // a product starts
    input  logic             done_i,    // result_i is that of the last one
    input  logic [WIDTH-1:0] result_i,
    output logic [WIDTH-1:0] first_o,
    output logic [WIDTH-1:0] second_o,
    output logic [WIDTH-1:0] m_o
);
  factors_e factors;
  logic [2:0] replace;
  logic [WIDTH-1:0] stored[3];

  chain_command command (
      .clk_i,
      .launch_i,
      .done_i,
      .host_we_i,
      .region_i   (host_addr_i.region),
      .written_i  (command_t'(host_wdata_i[$bits(command_t)-1:0])),
      .factors_o  (factors),
      .replace_x_o(replace[0]),
      .replace_y_o(replace[1])
  );

  assign replace[2] = 1'b0;

  for (genvar region = 0; region < 3; region++) begin : regions
    host_register #(
        .WIDTH (WIDTH),
        .REGION(region)
    ) store (
        .clk_i,
        .host_we_i,
        .host_addr_i,
        .host_wdata_i,
        .replace_i(replace[region]),
        .value_i  (result_i),
        .value_o  (stored[region])
    );
  end

  factor_select #(
      .WIDTH(WIDTH)
  ) select (
      .factors_i(factors),
      .x_i      (replace[0] ? result_i : stored[0]),
      .y_i      (replace[1] ? result_i : stored[1]),
      .first_o,
      .second_o
  );

  assign m_o = stored[2];
endmodule
