// Sends Y and M into the ring once, a word a cycle from the low end, with their markers.
module ring_feeder
  import ring_pkg::*;
#(
    parameter int W = 16,
    parameter int WORDS = 65
) (
    input  logic                    clk_i,
    input  logic                    feed_i,  // hold high until tag_o.last
    input  logic [WORDS-1:0][W-1:0] y_i,
    input  logic [WORDS-1:0][W-1:0] m_i,
    output tag_t                    tag_o,
    output logic [    W-1:0]        y_o,
    output logic [    W-1:0]        m_o
);
  logic [$clog2(WORDS)-1:0] index_q;

  always_ff @(posedge clk_i) begin
    index_q <= feed_i && !tag_o.last ? index_q + 1'b1 : '0;
  end

  assign tag_o.valid = feed_i;
  assign tag_o.first = feed_i && index_q == '0;
  assign tag_o.last = feed_i && index_q == $bits(index_q)'(WORDS - 1);
  assign y_o = y_i[index_q];
  assign m_o = m_i[index_q];
endmodule
