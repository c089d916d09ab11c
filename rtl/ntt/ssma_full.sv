// The fully pipelined multiplier of Chang, Lee, Goi and Hwang (their Fig. 8):
// X * Y for operands of POINTS / 2 digits, modulo p = 2^2K - 2^K + 1 inside.
//
//   16 banks -> crossbar -> four CTFNT modules -> 16 multipliers -> crossbar -> same words
//
// At 256 points the twelve passes issue in 192 cycles. With one stall before the last pass and
// five cycles to drain, the last coefficient is stored after 198. The product replaces Y.
module ssma_full
  import host_pkg::*;
  import radix4_pkg::*;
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
  localparam int Modules = 4;
  localparam int Lanes = 4 * Modules;

  typedef logic [2*K-1:0] residue_t;

  function automatic ticket_t share_of(ticket_t ticket, quad_t module_index);
    ticket.base = with_digit(ticket.base, module_place(ticket.place), module_index);
    return ticket;
  endfunction

  ticket_t wanted, issue, read_q, data_q;
  logic stall, clear, resolves, last_write;

  ssma_full_control #(
      .POINTS(POINTS)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .stall_i     (stall),
      .last_write_i(last_write),
      .wanted_o    (wanted),
      .clear_o     (clear),
      .done_o
  );

  ssma_scoreboard scoreboard (
      .clk_i,
      .rst_i,
      .wanted_i(wanted),
      .stall_o (stall),
      .issue_o (issue)
  );

  // In the last pass of y, X is read while the butterflies are in their second stage, so that
  // it meets them at the multipliers.
  logic reads_spectrum_q;
  position_t spectrum_base_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) {read_q, data_q} <= '0;
    else {read_q, data_q} <= {issue, read_q};
    reads_spectrum_q <= !rst_i && data_q.op == OP_FORWARD_Y && data_q.place == '0;
    spectrum_base_q  <= data_q.base;
  end

  position_t x_rposition[Lanes], y_rposition[Lanes], wposition[Lanes];
  residue_t x_data[Lanes], y_data[Lanes], wdata[Lanes];

  for (genvar index = 0; index < Modules; index++) begin : modules
    ticket_t write;
    position_t read_base;
    residue_t operands[4], spectrum[4], results[4];

    assign read_base = with_digit(read_q.base, module_place(read_q.place), quad_t'(index));

    for (genvar lane = 0; lane < 4; lane++) begin : g_lane
      localparam int Lane = 4 * index + lane;

      assign y_rposition[Lane] = with_digit(
          read_base, read_q.place, ctfnt_input(read_q.op, quad_t'(lane))
      );
      assign x_rposition[Lane] = reads_spectrum_q ? spectrum_base_q | position_t'(Lane)
                                                  : y_rposition[Lane];
      assign operands[lane] = data_q.op == OP_FORWARD_X ? x_data[Lane] : y_data[Lane];
      assign spectrum[lane] = x_data[Lane];
      assign wposition[Lane] = with_digit(write.base, write.place, quad_t'(lane));
      assign wdata[Lane] = results[lane];
    end

    ctfnt_unit #(
        .K     (K),
        .POINTS(POINTS),
        .ROOT  (ROOT),
        .FUSED (1'b1)
    ) unit (
        .clk_i,
        .rst_i,
        .enable_i  (1'b1),
        .ticket_i  (is_transform(data_q.op) ? share_of(data_q, quad_t'(index)) : '0),
        .data_i    (operands),
        .spectrum_i(spectrum),
        .ticket_o  (write),
        .data_o    (results)
    );

    modules_keep_step :
    assert property (@(posedge clk_i) disable iff (rst_i)
        write.op == OP_NONE || write == share_of(modules[0].write, quad_t'(index)));
  end

  assign resolves   = data_q.op == OP_CARRY;
  assign last_write = modules[0].write.last || (resolves && data_q.last);

  operand_memory #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .POINTS(POINTS),
      .LANES (Lanes),
      .REGION(RegionX)
  ) x_memory (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .re_i       (read_q.op == OP_FORWARD_X || reads_spectrum_q),
      .rposition_i(x_rposition),
      .rdata_o    (x_data),
      .we_i       (modules[0].write.op == OP_FORWARD_X),
      .wposition_i(wposition),
      .wdata_i    (wdata)
  );

  operand_memory #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .POINTS(POINTS),
      .LANES (Lanes),
      .REGION(RegionY)
  ) y_memory (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .re_i       (!(read_q.op inside {OP_NONE, OP_FORWARD_X})),
      .rposition_i(y_rposition),
      .rdata_o    (y_data),
      .we_i       (modules[0].write.op inside {OP_FORWARD_Y, OP_INVERSE}),
      .wposition_i(wposition),
      .wdata_i    (wdata)
  );

  carry_chain #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .POINTS(POINTS),
      .LANES (Lanes)
  ) carries (
      .clk_i,
      .clear_i      (clear),
      .valid_i      (resolves),
      .base_i       (data_q.base),
      .coefficient_i(y_data),
      .host_word_i  (host_addr_i.word),
      .host_rdata_o
  );

  x_has_one_reader :
  assert property (@(posedge clk_i) disable iff (rst_i)
      reads_spectrum_q |-> read_q.op != OP_FORWARD_X);
endmodule
