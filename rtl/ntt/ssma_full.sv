// The fully pipelined multiplier of Chang, Lee, Goi and Hwang (their Section 4.2):
// X * Y for operands of POINTS / 2 digits, modulo p = 2^2K - 2^K + 1 inside.
//
//   16 banks -> four CTFNT modules -> 16 multipliers -> collision delays -> the banks
//
// At 256 points the twelve passes are read in 192 cycles. The pipeline takes three more, and the
// collision delays another three. The modules, the delays and those last three are the text's.
// The order of the passes, the banks (ssma_pkg) and the stages are ours: read, add, multiply,
// reduce and write. With a fifth stage, a pass of the inverse would have to wait.
//
// At 16 points one module does the same on four banks. The product replaces Y.
module ssma_full
  import host_pkg::*;
  import radix4_pkg::*;
  import ssma_pkg::*;
#(
    parameter int K = 32,
    parameter int DIGIT = 24,
    parameter int POINTS = 256,
    parameter logic [63:0] ROOT = 64'hb2a043752e8cf9ac  // of order POINTS modulo p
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
  localparam int Modules = POINTS == 16 ? 1 : 4;
  localparam int Lanes = 4 * Modules;

  typedef logic [2*K-1:0] residue_t;

  function automatic ticket_t share_of(ticket_t ticket, quad_t module_index);
    ticket.base |= with_digit('0, module_place(ticket.place), module_index);
    return ticket;
  endfunction

  // Read stage.
  ticket_t wanted, issue, data_q;
  address_t address, spectrum_address_q;
  store_t stores[4];
  logic stall, convolves, reads_spectrum_q, clear, resolves, last_store;

  ssma_full_control #(
      .POINTS(POINTS)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .stall_i     (stall),
      .last_write_i(last_store || (resolves && data_q.last)),
      .wanted_o    (wanted),
      .clear_o     (clear),
      .done_o
  );

  assign address   = address_of(POINTS, wanted.base, wanted.place);
  assign convolves = wanted.op == OP_FORWARD_Y && wanted.place == '0;
  assign issue     = stall ? '0 : wanted;

  ssma_scoreboard scoreboard (
      .clk_i,
      .rst_i,
      .op_i       (wanted.op),
      .convolves_i(convolves),
      .address_i  (address),
      .stores_i   (stores),
      .stall_o    (stall)
  );

  // In the last pass of y, X is read a cycle after Y, so that it meets it at the multipliers.
  always_ff @(posedge clk_i) begin
    data_q <= rst_i ? '0 : issue;
    reads_spectrum_q <= !rst_i && convolves && !stall;
    spectrum_address_q <= address;
  end

  // Add, multiply, and reduce and write stages.
  residue_t x_data[Lanes], y_data[Lanes], results[Lanes], delayed[Lanes];
  logic transposes;

  assign transposes = is_transposed(POINTS, modules[0].write.op, modules[0].write.place);

  for (genvar index = 0; index < Modules; index++) begin : modules
    ticket_t write;
    residue_t operands[4], spectrum[4], products[4], entering[4], leaving[4];

    for (genvar lane = 0; lane < 4; lane++) begin : g_lane
      localparam int Own = 4 * index + lane;
      localparam int Swapped = 4 * index + int'(ctfnt_input(OP_INVERSE, quad_t'(lane)));
      localparam int Transposed = Modules == 1 ? Own : 4 * lane + index;

      assign operands[lane] = data_q.op == OP_FORWARD_X ? x_data[Own]
                            : data_q.op == OP_INVERSE ? y_data[Swapped] : y_data[Own];
      assign spectrum[lane] = x_data[Own];
      assign results[Own] = products[lane];
      assign entering[lane] = transposes ? results[Transposed] : results[Own];
      assign delayed[Own] = leaving[lane];
    end

    ctfnt_unit #(
        .K         (K),
        .POINTS    (POINTS),
        .ROOT      (ROOT),
        .ADD_STAGES(1),
        .FUSED     (1'b1)
    ) unit (
        .clk_i,
        .rst_i,
        .enable_i  (1'b1),
        .ticket_i  (is_transform(data_q.op) ? share_of(data_q, quad_t'(index)) : '0),
        .data_i    (operands),
        .spectrum_i(spectrum),
        .ticket_o  (write),
        .data_o    (products)
    );

    collision_delays #(
        .WIDTH(2 * K)
    ) delays (
        .clk_i,
        .data_i  (entering),
        .stores_i(stores),
        .data_o  (leaving)
    );

    modules_keep_step :
    assert property (@(posedge clk_i) disable iff (rst_i)
        write.op == OP_NONE || write == share_of(modules[0].write, quad_t'(index)));
  end

  ssma_write_control #(
      .POINTS(POINTS)
  ) writes (
      .clk_i,
      .rst_i,
      .ticket_i(modules[0].write),
      .stores_o(stores),
      .last_o  (last_store)
  );

  logic [Lanes-1:0] x_we, y_we;
  address_t waddr[Lanes];
  residue_t wdata[Lanes];

  ssma_loader #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .POINTS(POINTS),
      .LANES (Lanes)
  ) loader (
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .stores_i(stores),
      .wdata_i (delayed),
      .x_we_o  (x_we),
      .y_we_o  (y_we),
      .waddr_o (waddr),
      .wdata_o (wdata)
  );

  lane_banks #(
      .WIDTH (2 * K),
      .POINTS(POINTS),
      .LANES (Lanes)
  ) x_memory (
      .clk_i,
      .re_i   (issue.op == OP_FORWARD_X || reads_spectrum_q),
      .raddr_i(reads_spectrum_q ? spectrum_address_q : address),
      .rdata_o(x_data),
      .we_i   (x_we),
      .waddr_i(waddr),
      .wdata_i(wdata)
  );

  lane_banks #(
      .WIDTH (2 * K),
      .POINTS(POINTS),
      .LANES (Lanes)
  ) y_memory (
      .clk_i,
      .re_i   (!(issue.op inside {OP_NONE, OP_FORWARD_X})),
      .raddr_i(address),
      .rdata_o(y_data),
      .we_i   (y_we),
      .waddr_i(waddr),
      .wdata_i(wdata)
  );

  // The carry pass takes four coefficients a cycle: 16 adders in a row would set the clock.
  residue_t coefficients[4];

  assign resolves = data_q.op == OP_CARRY;

  if (Modules == 1) begin : g_from_lanes
    assign coefficients = y_data;
  end else begin : g_from_modules
    quad_t lane;

    assign lane = digit_of(data_q.base, data_q.place);
    assign coefficients = '{y_data[{2'd0, lane}], y_data[{2'd1, lane}],
                            y_data[{2'd2, lane}], y_data[{2'd3, lane}]};
  end

  carry_chain #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .POINTS(POINTS)
  ) carries (
      .clk_i,
      .clear_i      (clear),
      .valid_i      (resolves),
      .base_i       (data_q.base),
      .coefficient_i(coefficients),
      .host_word_i  (host_addr_i.word),
      .host_rdata_o
  );

  x_has_one_reader :
  assert property (@(posedge clk_i) disable iff (rst_i)
      reads_spectrum_q |-> issue.op != OP_FORWARD_X);
endmodule
