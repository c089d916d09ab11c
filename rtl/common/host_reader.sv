// Shows one 32-bit word of a wide result to the host, a cycle after it is addressed,
// as a block RAM would. Words past the end read as zero.
module host_reader
  import host_pkg::*;
#(
    parameter int WIDTH = 64
) (
    input  logic             clk_i,
    input  logic [WIDTH-1:0] value_i,
    input  host_word_t       word_i,
    output host_data_t       rdata_o
);
  localparam int Words = (WIDTH + DataBits - 1) >> $clog2(DataBits);

  logic [Words-1:0][DataBits-1:0] words;
  host_data_t rdata_q;

  assign words = $bits(words)'(value_i);

  always_ff @(posedge clk_i) begin
    rdata_q <= word_i < host_word_t'(Words) ? words[word_i] : '0;
  end

  assign rdata_o = rdata_q;
endmodule
