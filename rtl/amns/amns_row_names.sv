// Which rows of the memory hold X, Y and the last result. A result goes to the one of A, B and S
// that holds neither operand, and replaces an operand by taking its name. So chaining copies
// nothing, and needs no second port.
module amns_row_names
  import amns_pkg::*;
(
    input  logic clk_i,
    input  logic restore_i,  // X is row A again, and Y row B
    input  logic stored_i,   // the result's last coefficient is being written
    input  logic into_x_i,
    input  logic into_y_i,
    output row_e x_o,
    output row_e y_o,
    output row_e spare_o,
    output row_e result_o
);
  row_e x_q, y_q, result_q;

  always_comb begin
    if (x_q != ROW_S && y_q != ROW_S) spare_o = ROW_S;
    else if (x_q != ROW_A && y_q != ROW_A) spare_o = ROW_A;
    else spare_o = ROW_B;
  end

  always_ff @(posedge clk_i) begin
    if (restore_i) begin
      x_q      <= ROW_A;
      y_q      <= ROW_B;
      result_q <= ROW_S;
    end else if (stored_i) begin
      if (into_x_i) x_q <= spare_o;
      if (into_y_i) y_q <= spare_o;
      result_q <= spare_o;
    end
  end

  assign x_o = x_q;
  assign y_o = y_q;
  assign result_o = result_q;
endmodule
