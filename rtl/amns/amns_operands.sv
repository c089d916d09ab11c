// The memory, lambda and the A registers. After start A, B, M' and M are read in four
// successive cycles; the first products need only A and B. The host's command says which of
// X, Y and 1 those two are.
module amns_operands
  import host_pkg::*;
  import command_pkg::*;
  import amns_pkg::*;
#(
    parameter int N = 4,
    parameter int W = 36,
    parameter int R = 40,
    parameter int LAMBDA_BITS = 5
) (
    input  logic                          clk_i,
    input  logic                          rst_i,
    input  logic                          host_we_i,
    input  host_addr_t                    host_addr_i,
    input  host_data_t                    host_wdata_i,
    output host_data_t                    host_rdata_o,
    input  logic                          start_i,
    output logic                          done_o,
    output logic signed [LAMBDA_BITS-1:0] lambda_o,
    output logic signed [          W-1:0] a_o           [N],
    output logic signed [            R:0] row_o         [N],  // wide enough for the unsigned M'
    output logic                          load_b_o,           // row_o is B
    output logic                          load_m_prime_o,
    output logic                          load_m_o,
    input  logic        [          N-1:0] store_i,
    input  logic signed [          W-1:0] s_i           [N]
);
  if (R <= W) begin : g_check_phi
    $error("R must exceed W, or no parameter set can use the whole coefficient");
  end
  if (LAMBDA_BITS < 2 || LAMBDA_BITS > W) begin : g_check_lambda
    $error("LAMBDA_BITS must be from 2 to W");
  end

  logic [3:0] arrived_q;  // bit i: row i is on the read port
  logic signed [LAMBDA_BITS-1:0] lambda_q;
  logic signed [W-1:0] a_q[N];
  logic signed [R:0] s[N];
  logic done_q, load_a, read;
  logic host_loads_operand;
  row_e read_row, x_row, y_row, spare_row, result_row;
  // Nothing is made of X alone, so same_x saves no work.
  /* verilator lint_off UNUSEDSIGNAL */
  command_t command;
  /* verilator lint_on UNUSEDSIGNAL */

  host_command commands (
      .clk_i,
      .start_i,
      .host_we_i,
      .region_i (host_addr_i.region),
      .written_i(host_wdata_i[$bits(command_t)-1:0]),
      .command_o(command)
  );

  assign host_loads_operand = host_we_i && host_addr_i.region <= host_region_t'(ROW_B);

  amns_row_names row_names (
      .clk_i,
      .restore_i(rst_i || host_loads_operand),
      .stored_i (store_i[N-1]),
      .into_x_i (command.into_x),
      .into_y_i (command.into_y),
      .x_o      (x_row),
      .y_o      (y_row),
      .spare_o  (spare_row),
      .result_o (result_row)
  );

  assign {load_m_o, load_m_prime_o, load_b_o, load_a} = arrived_q;
  assign read = start_i || load_a || load_b_o || load_m_prime_o;

  always_comb begin
    if (load_a) read_row = command.factors == X_TIMES_X ? x_row : y_row;
    else if (load_b_o) read_row = ROW_M_PRIME;
    else if (load_m_prime_o) read_row = ROW_M;
    else read_row = command.factors == Y_TIMES_Y ? y_row : x_row;
  end

  amns_memory #(
      .N   (N),
      .BITS(R + 1)
  ) memory (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .host_rdata_o,
      .read_i      (read),
      .read_row_i  (read_row),
      .rdata_o     (row_o),
      .store_i,
      .store_row_i (spare_row),
      .result_row_i(result_row),
      .s_i         (s)
  );

  for (genvar k = 0; k < N; k++) begin : g_coefficient
    always_ff @(posedge clk_i) begin
      if (load_a) a_q[k] <= command.factors == ONE_TIMES_Y ? W'(k == 0) : W'(row_o[k]);
    end

    assign a_o[k] = a_q[k];
    assign s[k]   = (R + 1)'(s_i[k]);
  end

  always_ff @(posedge clk_i) begin
    arrived_q <= rst_i ? '0 : {arrived_q[2:0], start_i};
    if (host_we_i && host_addr_i.region == host_region_t'(RegionLambda)) begin
      lambda_q <= LAMBDA_BITS'(host_wdata_i);
    end
    if (rst_i || host_we_i || start_i) done_q <= 1'b0;
    else if (store_i[N-1]) done_q <= 1'b1;
  end

  assign lambda_o = lambda_q;
  assign done_o   = done_q;
endmodule
