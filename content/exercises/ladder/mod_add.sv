module mod_add (
    input  logic [15:0] a_i,   // below m
    input  logic [15:0] b_i,   // below m
    input  logic [15:0] m_i,
    output logic [15:0] sum_o  // (a + b) mod m
);
  logic [16:0] whole;

  assign whole = {1'b0, a_i} + {1'b0, b_i};
  assign sum_o = 16'(whole >= {1'b0, m_i} ? whole - {1'b0, m_i} : whole);
endmodule
