// One iteration of Montgomery's loop: add Y if the bit of X is 1, add M if the sum is then
// odd, and halve. Adding M changes nothing modulo M, and lets the halving lose no bit.
//   S = 13, x = 1, Y = 20, M = 29:  33 is odd, so (33 + 29) / 2 = 31
module serial_step #(
    parameter int N = 1024
) (
    input  logic         x_i,
    input  logic [N-1:0] y_i,
    input  logic [N-1:0] m_i,
    input  logic [  N:0] s_i,
    output logic [  N:0] s_o
);
  logic [N-1:0] xy, qm;
  logic [N+1:0] with_y, with_m;
  logic q;

  assign xy = x_i ? y_i : '0;
  assign with_y = (N + 2)'(s_i) + (N + 2)'(xy);
  assign q = s_i[0];
  assign qm = q ? m_i : '0;
  assign with_m = with_y + (N + 2)'(qm);
  assign s_o = (N + 1)'(with_m >> 1);
endmodule
