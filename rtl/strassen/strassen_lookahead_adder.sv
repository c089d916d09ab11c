// Adds two long numbers at one row of RADIX digits a cycle, lowest row first, in three stages:
// add each pair of digits, find all the carries by look-ahead, and add those in.
// Only the look-ahead waits for the row before, and only for one bit.
//   DIGIT = 2, lowest first:  3, 1, 2, 0  +  1, 2, 1, 0  ->  0, 0, 0, 1
module strassen_lookahead_adder #(
    parameter int RADIX = 32,
    parameter int DIGIT = 16,
    localparam int LineBits = $clog2(RADIX)
) (
    input  logic                           clk_i,
    input  logic                           rst_i,
    input  logic                           valid_i,
    input  logic [LineBits-1:0]            row_i,    // row 0 starts a new sum
    input  logic [   RADIX-1:0][DIGIT-1:0] a_i,
    input  logic [   RADIX-1:0][DIGIT-1:0] b_i,
    output logic                           valid_o,
    output logic [LineBits-1:0]            row_o,
    output logic [   RADIX-1:0][DIGIT-1:0] sum_o,
    output logic                           carry_o   // out of that row
);
  logic [2:0] valid_q;
  logic [2:0][LineBits-1:0] row_q;

  always_ff @(posedge clk_i) begin
    valid_q <= rst_i ? '0 : {valid_q[1:0], valid_i};
    row_q   <= {row_q[1:0], row_i};
  end

  // A digit generates a carry if it overflows, and propagates one if it is all ones.
  logic [RADIX-1:0][DIGIT-1:0] partial_q;
  logic [RADIX-1:0] generates_q, propagates_q;

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      for (int i = 0; i < RADIX; i++) begin
        {generates_q[i], partial_q[i]} <= {1'b0, a_i[i]} + {1'b0, b_i[i]};
        propagates_q[i] <= a_i[i] == ~b_i[i];
      end
    end
  end

  // Bit i is the carry into digit i. Each level of the tree doubles the reach of a group.
  function automatic logic [RADIX:0] look_ahead(logic [RADIX-1:0] generates,
                                                logic [RADIX-1:0] propagates, logic carry);
    for (int reach = 1; reach < RADIX; reach <<= 1) begin
      generates |= propagates & (generates << reach);
      propagates &= ~(~propagates << reach);
    end
    return {generates | (propagates & {RADIX{carry}}), carry};
  endfunction

  logic [RADIX:0] carries_q;
  logic [RADIX-1:0][DIGIT-1:0] waiting_q, sum_q;
  logic carry_in, carry_out_q;

  assign carry_in = row_q[0] != '0 && carries_q[RADIX];

  always_ff @(posedge clk_i) begin
    if (valid_q[0]) begin
      carries_q <= look_ahead(generates_q, propagates_q, carry_in);
      waiting_q <= partial_q;
    end
    if (valid_q[1]) begin
      for (int i = 0; i < RADIX; i++) sum_q[i] <= waiting_q[i] + DIGIT'(carries_q[i]);
      carry_out_q <= carries_q[RADIX];
    end
  end

  assign valid_o = valid_q[2];
  assign row_o   = row_q[2];
  assign sum_o   = sum_q;
  assign carry_o = carry_out_q;
endmodule
