// One whole iteration of Montgomery's algorithm in a cycle, with no carry chain. X, Y and
// S are each the sum of two vectors, and three rows of full adders reduce the five
// vectors S1, S2, x*Y1, x*Y2 and q*M to two.
module mcivor_kernel #(
    parameter int N = 1024,
    parameter int W = 32,    // S is stored as E words, for the converter
    parameter int E = 33
) (
    input  logic                clk_i,
    input  logic                load_i,
    input  logic                step_i,
    input  logic [N-1:0]        x1_i,
    input  logic [N-1:0]        x2_i,
    input  logic [N-1:0]        y1_i,
    input  logic [N-1:0]        y2_i,
    input  logic [N-1:0]        m_i,
    output logic [E-1:0][W-1:0] s1_o,
    output logic [E-1:0][W-1:0] s2_o
);
  // The sum is below 4M and no vector is negative, so none outgrows this.
  localparam int Bits = N + 2;

  // One full adder turns the pair X1, X2 into the bits of X, a bit a cycle.
  logic [N-1:0] x1_q, x2_q;
  logic x, x_carry_d, x_carry_q;

  assign {x_carry_d, x} = 2'(x1_q[0]) + 2'(x2_q[0]) + 2'(x_carry_q);

  logic [E-1:0][W-1:0] s1_d, s1_q, s2_d, s2_q;
  logic [Bits-1:0] sum1, carry1, sum2, carry2, sum3, carry3;
  logic q;

  carry_save_adder #(
      .WIDTH(Bits)
  ) row1 (
      .a_i    (Bits'(s1_q)),
      .b_i    (Bits'(s2_q)),
      .c_i    (x ? Bits'(y1_i) : '0),
      .sum_o  (sum1),
      .carry_o(carry1)
  );

  carry_save_adder #(
      .WIDTH(Bits)
  ) row2 (
      .a_i    (sum1),
      .b_i    (carry1 << 1),
      .c_i    (x ? Bits'(y2_i) : '0),
      .sum_o  (sum2),
      .carry_o(carry2)
  );

  // No carry enters bit 0, so this bit is the parity of S + x*Y.
  assign q = sum2[0];

  carry_save_adder #(
      .WIDTH(Bits)
  ) row3 (
      .a_i    (sum2),
      .b_i    (carry2 << 1),
      .c_i    (q ? Bits'(m_i) : '0),
      .sum_o  (sum3),
      .carry_o(carry3)
  );

  // Half of sum3 + 2 * carry3.
  assign s1_d = (E * W)'(sum3 >> 1);
  assign s2_d = (E * W)'(carry3);

  always_ff @(posedge clk_i) begin
    if (load_i) begin
      x1_q <= x1_i;
      x2_q <= x2_i;
      x_carry_q <= 1'b0;
      s1_q <= '0;
      s2_q <= '0;
    end else if (step_i) begin
      x1_q <= x1_q >> 1;
      x2_q <= x2_q >> 1;
      x_carry_q <= x_carry_d;
      s1_q <= s1_d;
      s2_q <= s2_d;
    end
  end

  assign s1_o = s1_q;
  assign s2_o = s2_q;

  sum_is_even :
  assert property (@(posedge clk_i) step_i |-> !sum3[0]);

  no_carry_is_lost :
  assert property (@(posedge clk_i) step_i |-> !carry1[N+1] && !carry2[N+1] && !carry3[N+1]);
endmodule
