// The operand registers. X is scanned from its low end, DIGIT bits per shift.
//
// A product uses X up, and a square needs one operand twice. So a copy of each is kept
// for the next product of a chain, which takes it or the result, as the command said.
module word_serial_operands
  import host_pkg::*;
  import command_pkg::*;
  import word_serial_pkg::*;
#(
    parameter int N = 1024,
    parameter int DIGIT = 1
) (
    input  logic             clk_i,
    input  logic             host_we_i,
    input  host_addr_t       host_addr_i,
    input  host_data_t       host_wdata_i,
    input  logic             launch_i,   // a product starts
    input  logic             done_i,     // nothing has been loaded since the last one
    input  logic [    N-1:0] result_i,
    input  logic             shift_i,
    output logic [DIGIT-1:0] x_digit_o,  // zero unless shift_i
    output logic [    N-1:0] y_o,
    output logic [    N-1:0] m_o
);
  localparam int Words = (N + DataBits - 1) >> $clog2(DataBits);

  logic [N-1:0] x_q, y_q, m_q, x_kept_q, y_kept_q;
  logic replace_x, replace_y;
  factors_e factors;

  chain_command command (
      .clk_i,
      .launch_i,
      .done_i,
      .host_we_i,
      .region_i   (host_addr_i.region),
      .written_i  (command_t'(host_wdata_i[$bits(command_t)-1:0])),
      .factors_o  (factors),
      .replace_x_o(replace_x),
      .replace_y_o(replace_y)
  );

  // A register's value with the addressed word replaced by the host's.
  function automatic logic [N-1:0] written(logic [N-1:0] value);
    // The top word may have bits to spare.
    /* verilator lint_off UNUSEDSIGNAL */
    logic [Words-1:0][DataBits-1:0] words = $bits(words)'(value);
    /* verilator lint_on UNUSEDSIGNAL */
    for (int k = 0; k < Words; k++) begin
      if (host_addr_i.word == host_word_t'(k)) words[k] = host_wdata_i;
    end
    return N'(words);
  endfunction

  // The operands as a product finds them when it starts.
  function automatic logic [N-1:0] present_x();
    return replace_x ? result_i : done_i ? x_kept_q : x_q;
  endfunction

  function automatic logic [N-1:0] present_y();
    return replace_y ? result_i : done_i ? y_kept_q : y_q;
  endfunction

  always_ff @(posedge clk_i) begin
    if (launch_i) begin
      x_kept_q <= present_x();
      y_kept_q <= present_y();
      x_q <= factors == ONE_TIMES_Y ? N'(1) : factors == Y_TIMES_Y ? present_y() : present_x();
      y_q <= factors == X_TIMES_X ? present_x() : present_y();
    end else if (host_we_i) begin
      if (host_addr_i.region == host_region_t'(RegionX)) x_q <= written(x_q);
      if (host_addr_i.region == host_region_t'(RegionY)) y_q <= written(y_q);
      if (host_addr_i.region == host_region_t'(RegionM)) m_q <= written(m_q);
    end else if (shift_i) begin
      x_q <= x_q >> DIGIT;
    end
  end

  assign x_digit_o = shift_i ? x_q[DIGIT-1:0] : '0;
  assign y_o = y_q;
  assign m_o = m_q;
endmodule
