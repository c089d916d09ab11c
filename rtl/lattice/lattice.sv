// A product in Z_Q[X] / (X^N + 1) by the number-theoretic transform of FIPS 203 (ML-KEM) and
// FIPS 204 (ML-DSA). ROOT has the order 2^(LAYERS + 1) modulo Q.
//
// X and Y are transformed in place, and stay in their memories in the standards' order.
// Their product is formed in a third memory, Z, and transformed back there.
module lattice
  import host_pkg::*;
  import lattice_pkg::*;
#(
    parameter int N = 256,     // coefficients
    parameter int Q = 3329,
    parameter int LAYERS = 7,  // log2(N), or one fewer
    parameter int ROOT = 17,
    parameter int B = 1        // butterflies
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       host_we_i,
    input  host_addr_t host_addr_i,
    // A word holds one coefficient, which is narrower than the port.
    /* verilator lint_off UNUSEDSIGNAL */
    input  host_data_t host_wdata_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output host_data_t host_rdata_o,
    input  logic       start_i,
    output logic       done_o
);
  localparam int Width = $clog2(Q);
  localparam int LogN = $clog2(N);
  localparam int Lanes = 2 * B;
  localparam bit HasPairs = LAYERS < LogN;

  if (N != 2 ** LogN || N > 256 || B != 2 ** $clog2(B) || N < 4 * B) begin : g_check_size
    $error("lattice needs N and B to be powers of two, with 4B <= N <= 256");
  end
  if (LAYERS > LogN || LAYERS < LogN - 1) begin : g_check_layers
    $error("lattice needs log2(N) layers, or one fewer");
  end

  // Ticket 0 is beside the values that the memories deliver, and the last beside the results.
  ticket_t issued, written;
  ticket_t tickets_q[Latency];
  logic emptying;

  lattice_control #(
      .STEPS (N / Lanes),
      .LAYERS(LAYERS),
      .TERMS (HasPairs ? 5 : 2)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .emptying_i(emptying),
      .ticket_o  (issued),
      .done_o
  );

  always_ff @(posedge clk_i) begin
    tickets_q[0] <= rst_i ? '0 : issued;
    for (int k = 1; k < Latency; k++) tickets_q[k] <= rst_i ? '0 : tickets_q[k-1];
  end

  assign written  = tickets_q[Latency-1];
  assign emptying = written.op != IDLE && tickets_q[Latency-2].op == IDLE;

  logic [Lanes-1:0][LogN-1:0] read_positions, write_positions;
  logic [B-1:0][LAYERS-1:0] twiddles, unused_twiddles;

  lattice_schedule #(
      .N     (N),
      .LAYERS(LAYERS),
      .B     (B)
  ) reading (
      .ticket_i   (issued),
      .positions_o(read_positions),
      .twiddles_o (twiddles)
  );

  lattice_schedule #(
      .N     (N),
      .LAYERS(LAYERS),
      .B     (B)
  ) writing (
      .ticket_i   (written),
      .positions_o(write_positions),
      .twiddles_o (unused_twiddles)
  );

  // Memories 0, 1 and 2 are X, Y and Z. The host uses their lane 0.
  logic [Lanes-1:0][Width-1:0] values[3], results;
  logic [Lanes-1:0] result_we;
  logic [LogN-1:0] host_position;

  assign host_position = host_addr_i.word[LogN-1:0];

  for (genvar k = 0; k < 3; k++) begin : memories
    localparam state_e Transform = k == 0 ? NTT_X : k == 1 ? NTT_Y : INVERSE;

    logic loads, unloads, is_read, is_written;

    assign loads = host_we_i && host_addr_i.region == k && host_addr_i.word < host_word_t'(N);
    assign unloads = k == 2 && done_o;
    assign is_read = issued.op == Transform || issued.op == MULTIPLY;
    assign is_written = written.op == Transform || k == 2 && written.op == MULTIPLY;

    lattice_memory #(
        .WIDTH(Width),
        .N    (N),
        .B    (B)
    ) store (
        .clk_i,
        .re_i   (unloads ? Lanes'(1) : {Lanes{is_read}}),
        .rpos_i ({read_positions[Lanes-1:1], unloads ? host_position : read_positions[0]}),
        .rdata_o(values[k]),
        .we_i   (is_written ? result_we : Lanes'(loads)),
        .wpos_i ({write_positions[Lanes-1:1], loads ? host_position : write_positions[0]}),
        .wdata_i({results[Lanes-1:1], loads ? host_wdata_i[Width-1:0] : results[0]})
    );
  end

  for (genvar u = 0; u < B; u++) begin : units
    lattice_unit #(
        .Q        (Q),
        .ROOT     (ROOT),
        .LAYERS   (LAYERS),
        .HAS_PAIRS(HasPairs)
    ) core (
        .clk_i,
        .twiddle_i   (twiddles[u]),
        .read_op_i   (tickets_q[0].op),
        .read_pass_i (tickets_q[0].pass),
        .x_i         (values[0][2*u+:2]),
        .y_i         (values[1][2*u+:2]),
        .z_i         (values[2][2*u+:2]),
        .write_op_i  (written.op),
        .write_pass_i(written.pass),
        .odd_pair_i  (write_positions[2*u][1]),
        .we_o        (result_we[2*u+:2]),
        .results_o   (results[2*u+:2])
    );
  end

  assign host_rdata_o = host_data_t'(values[2][0]);
endmodule
