// The memories of X, Y and M, a word to an address, and the constant M' = -1 / M mod 2^W.
// The command says which of X and Y gives each factor, and which takes the result.
module cios_operands
  import host_pkg::*;
  import command_pkg::*;
#(
    parameter  int W = 32,
    parameter  int S = 8,
    localparam int IndexBits = $clog2(S)
) (
    input  logic                 clk_i,
    input  logic                 host_we_i,
    input  host_addr_t           host_addr_i,
    // A word may be narrower than the port.
    /* verilator lint_off UNUSEDSIGNAL */
    input  host_data_t           host_wdata_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                 launch_i,
    input  logic [IndexBits-1:0] factor_addr_i,
    input  logic [IndexBits-1:0] m_addr_i,
    input  logic                 first_row_i,
    input  logic                 result_we_i,
    input  logic [IndexBits-1:0] result_addr_i,
    input  logic [        W-1:0] result_i,
    output logic [        W-1:0] x_o,
    output logic [        W-1:0] y_o,
    output logic [        W-1:0] m_o,
    output logic [        W-1:0] m_prime_o
);
  localparam int RegionPrime = 3;

  command_t command;
  logic [2:0] replace;
  logic [W-1:0] word[3], m_prime_q;
  logic unused_same_x;

  host_command held (
      .clk_i,
      .start_i  (launch_i),
      .host_we_i,
      .region_i (host_addr_i.region),
      .written_i(command_t'(host_wdata_i[$bits(command_t)-1:0])),
      .command_o(command)
  );

  assign replace = result_we_i ? {1'b0, command.into_y, command.into_x} : '0;
  assign unused_same_x = command.same_x;

  // Regions 0, 1 and 2 are X, Y and M.
  for (genvar region = 0; region < 3; region++) begin : memories
    logic loads;

    assign loads = host_we_i && host_addr_i.region == region && host_addr_i.word < host_word_t'(S);

    ram_1r1w #(
        .WIDTH(W),
        .DEPTH(S)
    ) ram (
        .clk_i,
        .re_i   (1'b1),
        .raddr_i(region == 2 ? m_addr_i : factor_addr_i),
        .rdata_o(word[region]),
        .we_i   (loads || replace[region]),
        .waddr_i(replace[region] ? result_addr_i : IndexBits'(host_addr_i.word)),
        .wdata_i(replace[region] ? result_i : host_wdata_i[W-1:0])
    );
  end

  always_ff @(posedge clk_i) begin
    if (host_we_i && host_addr_i.region == host_region_t'(RegionPrime)) begin
      m_prime_q <= host_wdata_i[W-1:0];
    end
  end

  always_comb begin
    x_o = command.factors == Y_TIMES_Y ? word[1] : word[0];
    if (command.factors == ONE_TIMES_Y) x_o = W'(first_row_i);
    y_o = command.factors == X_TIMES_X ? word[0] : word[1];
  end

  assign m_o = word[2];
  assign m_prime_o = m_prime_q;
endmodule
