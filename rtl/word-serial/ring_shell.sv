// All of a ring but its PEs and their partial sum S (the paper's Section 3).
//
// Y and M enter PE 0 once and then go round, through the queue. X waits in its register,
// and whichever PE sees a first word takes the next bit. S needs no multiplexer: the
// ring starts out full of zeros.
module ring_shell
  import host_pkg::*;
  import word_serial_pkg::*;
  import ring_pkg::*;
#(
    parameter int N = 1024,
    parameter int W = 16,
    parameter int P = 65,
    parameter int STREAM_WORDS = 65,  // the words of one iteration
    parameter int QUEUE_DEPTH = 0,
    parameter int RESULT_WORDS = 65,  // the words of the last stream that hold Z
    parameter int RESULT_SHIFT = 0    // and how far to the left of its place
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       host_we_i,
    input  host_addr_t host_addr_i,
    input  host_data_t host_wdata_i,
    output host_data_t host_rdata_o,
    input  logic       start_i,
    output logic       done_o,

    output logic         clear_o,
    output logic         x_o,            // to every PE
    output tag_t         tags_in_o [P],  // the markers into each PE
    input  tag_t         tags_out_i[P],  // and out of it
    output logic [W-1:0] head_y_o,       // into PE 0
    output logic [W-1:0] head_m_o,
    input  logic [W-1:0] tail_y_i,       // out of PE P - 1
    input  logic [W-1:0] tail_m_i,
    input  logic         last_task_i,    // the exit PE ends an iteration
    input  logic [W-1:0] exit_word_i,
    input  logic         exit_top_i
);
  localparam int E = word_count(N, W);
  localparam int Exit = exit_pe(N, P);

  if (W < 2 || N < W || N < 4) begin : g_check_words
    $error("a ring needs W >= 2, N >= W and N >= 4, so that X outlasts the first stream");
  end
  if (P < 1 || P > N) begin : g_check_pes
    $error("a ring needs 1 <= P <= N: each PE runs at least one iteration");
  end

  logic launch, feed, take, leaving, divert, subtract, last_word;
  tag_t fed_tag, tail_tag, queued_tag;

  ring_control #(
      .N(N)
  ) control (
      .clk_i,
      .rst_i,
      .host_we_i,
      .start_i,
      .last_fed_i (fed_tag.last),
      .take_i     (take),
      .last_task_i,
      .last_word_i(last_word),
      .launch_o   (launch),
      .clear_o,
      .feed_o     (feed),
      .leaving_o  (leaving),
      .subtract_o (subtract),
      .done_o
  );

  logic [N-1:0] y, m;
  logic [E*W-1:0] result;
  logic [W-1:0] fed_y, fed_m, queued_y, queued_m;

  word_serial_operands #(
      .N(N)
  ) operands (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .launch_i (launch),
      .done_i   (done_o),
      .result_i (N'(result)),
      .shift_i  (take),
      .x_digit_o(x_o),
      .y_o      (y),
      .m_o      (m)
  );

  ring_feeder #(
      .W    (W),
      .WORDS(STREAM_WORDS)
  ) feeder (
      .clk_i,
      .feed_i(feed),
      .y_i   ((STREAM_WORDS * W)'(y)),
      .m_i   ((STREAM_WORDS * W)'(m)),
      .tag_o (fed_tag),
      .y_o   (fed_y),
      .m_o   (fed_m)
  );

  ring_queue #(
      .WIDTH($bits(tag_t)),
      .DEPTH(QUEUE_DEPTH)
  ) tag_queue (
      .clk_i,
      .clear_i(clear_o),
      .data_i (tail_tag),
      .data_o (queued_tag)
  );

  ring_queue #(
      .WIDTH(2 * W),
      .DEPTH(QUEUE_DEPTH)
  ) operand_queue (
      .clk_i,
      .clear_i(clear_o),
      .data_i ({tail_y_i, tail_m_i}),
      .data_o ({queued_y, queued_m})
  );

  assign head_y_o = feed ? fed_y : queued_y;
  assign head_m_o = feed ? fed_m : queued_m;
  assign tail_tag = divert && Exit == P - 1 ? '0 : tags_out_i[P-1];

  // Iterations begin in order, so at most one PE asks for a bit of X in a cycle.
  always_comb begin
    tags_in_o[0] = feed ? fed_tag : queued_tag;
    for (int k = 1; k < P; k++) tags_in_o[k] = divert && k - 1 == Exit ? '0 : tags_out_i[k-1];
    take = 1'b0;
    for (int k = 0; k < P; k++) take |= tags_in_o[k].first;
  end

  logic [RESULT_WORDS*W:0] collected;

  ring_collector #(
      .W    (W),
      .WORDS(RESULT_WORDS)
  ) collector (
      .clk_i,
      .clear_i  (clear_o),
      .leaving_i(leaving),
      .first_i  (tags_out_i[Exit].first),
      .word_i   (exit_word_i),
      .top_i    (exit_top_i),
      .divert_o (divert),
      .value_o  (collected)
  );

  final_subtract #(
      .W(W),
      .E(E)
  ) subtractor (
      .clk_i,
      .clear_i (clear_o),
      .enable_i(subtract),
      .z_i     ((E * W)'(collected >> RESULT_SHIFT)),
      .m_i     ((E * W)'(m)),
      .last_o  (last_word),
      .result_o(result)
  );

  host_reader #(
      .WIDTH(E * W)
  ) reader (
      .clk_i,
      .value_i(result),
      .word_i (host_addr_i.word),
      .rdata_o(host_rdata_o)
  );

  queue_is_long_enough :
  assert property (@(posedge clk_i) disable iff (rst_i) feed |-> !queued_tag.valid);

  result_is_reduced :
  assert property (@(posedge clk_i) disable iff (rst_i) $rose(done_o) |-> result < (E * W)'(m));
endmodule
