// Takes the stream of the last iteration off the ring, and keeps its first WORDS words.
module ring_collector #(
    parameter int W = 16,
    parameter int WORDS = 65
) (
    input  logic             clk_i,
    input  logic             clear_i,
    input  logic             leaving_i,  // the next stream to begin is the result
    input  logic             first_i,
    input  logic [    W-1:0] word_i,
    input  logic             top_i,      // beside the top word, the bit above it
    output logic             divert_o,   // the stream ends here
    output logic [WORDS*W:0] value_o
);
  logic [$clog2(WORDS+1)-1:0] count_q;
  logic [WORDS-1:0][W-1:0] words_q;
  logic top_q, write;

  assign divert_o = leaving_i && (first_i || count_q != '0);
  assign write = divert_o && count_q != $bits(count_q)'(WORDS);

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      count_q <= '0;
    end else if (write) begin
      words_q[count_q] <= word_i;
      top_q <= top_i;
      count_q <= count_q + 1'b1;
    end
  end

  assign value_o = {top_q, words_q};
endmodule
