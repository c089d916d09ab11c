// A pipeline register that only wide residues need. For narrow ones it is a wire.
module strassen_cut
  import strassen_pkg::*;
#(
    parameter int K = 32,
    parameter int WIDTH = 64
) (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic             clk_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic             valid_i,
    input  logic [WIDTH-1:0] data_i,
    output logic             valid_o,
    output logic [WIDTH-1:0] data_o
);
  if (has_cuts(K)) begin : g_register
    logic valid_q;
    logic [WIDTH-1:0] data_q;

    always_ff @(posedge clk_i) begin
      valid_q <= valid_i;
      if (valid_i) data_q <= data_i;
    end

    assign {valid_o, data_o} = {valid_q, data_q};
  end else begin : g_wire
    assign {valid_o, data_o} = {valid_i, data_i};
  end
endmodule
