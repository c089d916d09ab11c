// The operand registers. X is scanned from its low end, DIGIT bits per shift.
module word_serial_operands
  import host_pkg::*;
  import word_serial_pkg::*;
#(
    parameter int N = 1024,
    parameter int DIGIT = 1
) (
    input  logic             clk_i,
    input  logic             host_we_i,
    input  host_addr_t       host_addr_i,
    input  host_data_t       host_wdata_i,
    input  logic             shift_i,
    output logic [DIGIT-1:0] x_digit_o,  // zero unless shift_i
    output logic [    N-1:0] y_o,
    output logic [    N-1:0] m_o
);
  localparam int Words = (N + DataBits - 1) >> $clog2(DataBits);

  logic [N-1:0] x_q, y_q, m_q;

  // A register's value with the addressed word replaced by the host's.
  function automatic logic [N-1:0] written(logic [N-1:0] value);
    logic [N-1:0] mask = N'({DataBits{1'b1}}) << {host_addr_i.word, 5'd0};
    return (value & ~mask) | (N'({Words{host_wdata_i}}) & mask);
  endfunction

  always_ff @(posedge clk_i) begin
    if (host_we_i) begin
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
