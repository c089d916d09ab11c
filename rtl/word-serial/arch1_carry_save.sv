// Architecture 1 of Huang, Gaj and El-Ghazawi with the partial sum in carry-save form:
// X * Y * 2^-N mod M, for odd M > X, Y, in the same number of cycles as arch1. No carry
// ripples inside the ring; one adder makes the last stream binary as it leaves.
module arch1_carry_save
  import host_pkg::*;
  import word_serial_pkg::*;
  import ring_pkg::*;
#(
    parameter int N = 1024,  // operand bits
    parameter int W = 16,    // word bits
    parameter int P = 65     // processing elements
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
  localparam int StreamWords = E;
  localparam int Queue = queue_depth(StreamWords, P);
  localparam int ResultWords = E;
  localparam int ResultShift = 1;

  // Entry k of each array comes out of PE k. The sum bits are split into s and lsb.
  logic clear, x_bit, head_lsb, head_top, lsb[P], top[P];
  tag_t tags_in[P], tags_out[P];
  logic [W-1:0] head_y, head_m, head_sc, y[P], m[P], sc[P];
  logic [W-2:0] head_s, s[P];

  logic [W-1:0] binary_word;
  logic [1:0] binary_carry_d, binary_carry_q;

  assign {binary_carry_d, binary_word} =
      {2'b0, s[Exit], lsb[Exit]} + {1'b0, sc[Exit], 1'b0} + (W + 2)'(binary_carry_q);

  always_ff @(posedge clk_i) begin
    binary_carry_q <= tags_out[Exit].valid && !tags_out[Exit].last ? binary_carry_d : '0;
  end

  // The shell feeds PE 0 with Y and M, and takes the last stream from the exit PE.
  logic last_task, exit_top;
  logic [W-1:0] exit_word;

  assign last_task = tags_in[Exit].last;
  assign exit_word = binary_word;
  assign exit_top  = top[Exit] || binary_carry_d[0];

  `include "ring_shared.svh"

  for (genvar k = 0; k < P; k++) begin : pe
    localparam int Before = pe_before(k, P);

    arch1_carry_save_pe #(
        .W(W)
    ) core (
        .clk_i,
        .clear_i(clear),
        .x_i    (x_bit),
        .tag_i  (tags_in[k]),
        .y_i    (k == 0 ? head_y : y[Before]),
        .m_i    (k == 0 ? head_m : m[Before]),
        .sc_i   (k == 0 ? head_sc : sc[Before]),
        .s_i    (k == 0 ? head_s : s[Before]),
        .lsb_i  (k == 0 ? head_lsb : lsb[Before]),
        .top_i  (k == 0 ? head_top : top[Before]),
        .tag_o  (tags_out[k]),
        .y_o    (y[k]),
        .m_o    (m[k]),
        .sc_o   (sc[k]),
        .s_o    (s[k]),
        .lsb_o  (lsb[k]),
        .top_o  (top[k])
    );
  end

  ring_queue #(
      .WIDTH(W),
      .DEPTH(Queue)
  ) sc_queue (
      .clk_i,
      .clear_i(clear),
      .data_i (sc[P-1]),
      .data_o (head_sc)
  );

  ring_queue #(
      .WIDTH(W - 1),
      .DEPTH(Queue)
  ) s_queue (
      .clk_i,
      .clear_i(clear),
      .data_i (s[P-1]),
      .data_o (head_s)
  );

  ring_queue #(
      .WIDTH(2),
      .DEPTH(Queue)
  ) bit_queue (
      .clk_i,
      .clear_i(clear),
      .data_i ({top[P-1], lsb[P-1]}),
      .data_o ({head_top, head_lsb})
  );
endmodule
