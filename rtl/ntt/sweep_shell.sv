// All of a multiplier but its transform: the controller, two memories of four banks, the
// convolution unit and the carry chain. It hands four points a cycle to the transform, two
// cycles after they are issued, and writes what comes back over them. The product replaces Y.
module sweep_shell
  import host_pkg::*;
  import radix4_pkg::*;
#(
    parameter int K = 32,
    parameter int DIGIT = 24,
    parameter int POINTS = 16,
    parameter int PLACES_PER_SWEEP = 1,
    parameter bit CTFNT = 1'b1  // else the transform is the generic radix-4 module
) (
    input  logic                 clk_i,
    input  logic                 rst_i,
    input  logic                 host_we_i,
    input  host_addr_t           host_addr_i,
    input  host_data_t           host_wdata_i,
    output host_data_t           host_rdata_o,
    input  logic                 start_i,
    output logic                 done_o,
    input  logic                 advance_i,        // low: hold ticket_o and data_o
    output ticket_t              ticket_o,
    output logic       [2*K-1:0] data_o      [4],
    input  ticket_t              ticket_i,
    input  logic       [2*K-1:0] data_i      [4]
);
  typedef logic [2*K-1:0] residue_t;

  ticket_t issue, read_q, data_q, convolved, write;
  logic clear, resolves;

  sweep_control #(
      .POINTS(POINTS),
      .PLACES_PER_SWEEP(PLACES_PER_SWEEP)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .advance_i,
      .last_write_i(write.last || (resolves && data_q.last)),
      .issue_o     (issue),
      .clear_o     (clear),
      .done_o
  );

  always_ff @(posedge clk_i) begin
    if (rst_i) {read_q, data_q} <= '0;
    else if (advance_i) {read_q, data_q} <= {issue, read_q};
  end

  assign resolves = data_q.op == OP_CARRY;
  assign ticket_o = is_transform(data_q.op) ? data_q : '0;
  assign write = convolved.op == OP_NONE ? ticket_i : convolved;

  position_t rposition[4], wposition[4];
  residue_t x_data[4], y_data[4], products[4], wdata[4];

  for (genvar index = 0; index < 4; index++) begin : g_lane
    localparam quad_t Lane = quad_t'(index);
    quad_t read_digit, write_digit;

    assign read_digit = CTFNT ? ctfnt_input(read_q.op, Lane) : radix4_digit(read_q.op, Lane);
    assign write_digit = CTFNT ? Lane : radix4_digit(write.op, Lane);
    assign rposition[index] = with_digit(read_q.base, read_q.place, read_digit);
    assign wposition[index] = with_digit(write.base, write.place, write_digit);
    assign data_o[index] = data_q.op == OP_FORWARD_X ? x_data[index] : y_data[index];
    assign wdata[index] = convolved.op == OP_NONE ? data_i[index] : products[index];
  end

  operand_memory #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .POINTS(POINTS),
      .REGION(RegionX)
  ) x_memory (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .re_i       (advance_i && read_q.op inside {OP_FORWARD_X, OP_POINTWISE}),
      .rposition_i(rposition),
      .rdata_o    (x_data),
      .we_i       (write.op == OP_FORWARD_X),
      .wposition_i(wposition),
      .wdata_i    (wdata)
  );

  operand_memory #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .POINTS(POINTS),
      .REGION(RegionY)
  ) y_memory (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .re_i       (advance_i && !(read_q.op inside {OP_NONE, OP_FORWARD_X})),
      .rposition_i(rposition),
      .rdata_o    (y_data),
      .we_i       (!(write.op inside {OP_NONE, OP_FORWARD_X})),
      .wposition_i(wposition),
      .wdata_i    (wdata)
  );

  convolution_unit #(
      .K     (K),
      .POINTS(POINTS)
  ) convolution (
      .clk_i,
      .rst_i,
      .ticket_i(data_q.op == OP_POINTWISE ? data_q : '0),
      .x_i     (x_data),
      .y_i     (y_data),
      .ticket_o(convolved),
      .data_o  (products)
  );

  carry_chain #(
      .WIDTH (2 * K),
      .DIGIT (DIGIT),
      .POINTS(POINTS)
  ) carries (
      .clk_i,
      .clear_i      (clear),
      .valid_i      (resolves),
      .base_i       (data_q.base),
      .coefficient_i(y_data),
      .host_word_i  (host_addr_i.word),
      .host_rdata_o
  );

  one_writer_at_a_time :
  assert property (@(posedge clk_i) disable iff (rst_i)
      ticket_i.op == OP_NONE || convolved.op == OP_NONE);
endmodule
