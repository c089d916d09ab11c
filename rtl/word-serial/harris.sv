// The ring multiplier of Harris, Krishnamurthy, Anders, Mathew and Hsu, as Huang, Gaj
// and El-Ghazawi describe it in "New Hardware Architectures for Montgomery Modular
// Multiplication Algorithm": X * Y * 2^-N mod M, for odd M > X, Y.
//
// A PE runs one iteration in E + 1 cycles, one cycle behind its neighbour, and every W-th
// PE takes one more to drop a word. A product takes N + 2E - 1 cycles, and one wait in
// the queue for every lap but the first.
module harris
  import host_pkg::*;
  import word_serial_pkg::*;
  import ring_pkg::*;
#(
    parameter int N = 1024,  // operand bits
    parameter int W = 16,    // word bits
    parameter int P = 64     // processing elements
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
  localparam int E = word_count(N, W);
  localparam int Exit = exit_pe(N, P);
  localparam int StreamWords = E + 1;
  localparam int Queue = queue_depth(StreamWords, P + P / W);
  localparam int ResultWords = E + 1;
  localparam int ResultShift = N % W;

  if (P % W != 0) begin : g_check
    $error("harris needs W to divide P, so that every lap begins at bit 0 of a word");
  end

  // Entry k of y, m, s and ending comes out of PE k.
  logic clear, x_bit, ending[P];
  tag_t tags_in[P], tags_out[P];
  logic [W-1:0] head_y, head_m, head_s, y[P], m[P], s[P];

  // The shell feeds PE 0 with Y and M, and takes the last stream from the exit PE.
  logic last_task, exit_top;
  logic [W-1:0] exit_word;

  assign last_task = ending[Exit];
  assign exit_word = s[Exit];
  assign exit_top  = 1'b0;

  `include "ring_shared.svh"

  for (genvar k = 0; k < P; k++) begin : pe
    localparam int Before = pe_before(k, P);

    harris_pe #(
        .W       (W),
        .LIVE_BIT(k % W)
    ) core (
        .clk_i,
        .clear_i (clear),
        .x_i     (x_bit),
        .tag_i   (tags_in[k]),
        .y_i     (k == 0 ? head_y : y[Before]),
        .m_i     (k == 0 ? head_m : m[Before]),
        .s_i     (k == 0 ? head_s : s[Before]),
        .tag_o   (tags_out[k]),
        .y_o     (y[k]),
        .m_o     (m[k]),
        .s_o     (s[k]),
        .ending_o(ending[k])
    );
  end

  ring_queue #(
      .WIDTH(W),
      .DEPTH(Queue)
  ) s_queue (
      .clk_i,
      .clear_i(clear),
      .data_i (s[P-1]),
      .data_o (head_s)
  );
endmodule
