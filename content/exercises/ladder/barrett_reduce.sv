module barrett_reduce (
    input  logic [23:0] z_i,  // below 3329 * 3329
    output logic [11:0] r_o   // z mod 3329
);
  localparam logic [12:0] Q = 3329;
  localparam logic [12:0] MU = 5039;  // 2^24 / Q, rounded down

  logic [12:0] quotient, remainder;

  assign quotient  = 13'((37'(z_i) * MU) >> 24);
  assign remainder = z_i[12:0] - quotient * Q;
  assign r_o       = 12'(remainder >= Q ? remainder - Q : remainder);
endmodule
