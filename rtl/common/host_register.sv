// An operand that the host writes word by word into one region, or that is replaced whole.
module host_register
  import host_pkg::*;
#(
    parameter int WIDTH  = 1024,
    parameter int REGION = 0
) (
    input  logic             clk_i,
    input  logic             host_we_i,
    input  host_addr_t       host_addr_i,
    input  host_data_t       host_wdata_i,
    input  logic             replace_i,
    input  logic [WIDTH-1:0] value_i,
    output logic [WIDTH-1:0] value_o
);
  localparam int Words = (WIDTH + DataBits - 1) >> $clog2(DataBits);

  logic [WIDTH-1:0] value_q;

  function automatic logic [WIDTH-1:0] written();
    // The top word may have bits to spare.
    /* verilator lint_off UNUSEDSIGNAL */
    logic [Words-1:0][DataBits-1:0] words = $bits(words)'(value_q);
    /* verilator lint_on UNUSEDSIGNAL */
    for (int k = 0; k < Words; k++) begin
      if (host_addr_i.word == host_word_t'(k)) words[k] = host_wdata_i;
    end
    return WIDTH'(words);
  endfunction

  always_ff @(posedge clk_i) begin
    if (replace_i) value_q <= value_i;
    else if (host_we_i && host_addr_i.region == host_region_t'(REGION)) value_q <= written();
  end

  assign value_o = value_q;
endmodule
