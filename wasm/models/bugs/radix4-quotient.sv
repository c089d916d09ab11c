// The quotient digit of Algorithm 6: the q for which S + x*Y + q*M is a multiple of 4.
// With t = (S + x*Y) mod 4 it is -t*M mod 4, since an odd M is its own inverse mod 4.
//   M mod 4 = 1:  t = 0, 1, 2, 3 -> q = 0, 3, 2, 1;  M mod 4 = 3:  q = t
module radix4_quotient (
    input  logic [1:0] s_i,
    input  logic [1:0] x_i,
    input  logic [1:0] y_i,
    input  logic       m1_i,  // bit 1 of M; bit 0 is always 1
    output logic [1:0] q_o
);
  logic [1:0] xy, t;

  assign xy  = {(x_i[1] && y_i[0]) ^ (x_i[0] && y_i[1]), x_i[0] && y_i[0]};
  assign t   = s_i + xy;
  assign q_o = {t[1], t[0]};
endmodule
