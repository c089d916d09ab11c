// Where the B butterflies of a step find their values and their twiddles. Butterfly t of a
// layer with the distance 2^l takes the two positions that are t with a 0 and a 1 put in at
// bit l. Lanes 2u and 2u + 1 are those of unit u.
//   N = 8, l = 1:  t = 0, 1, 2, 3 -> (0, 2), (1, 3), (4, 6), (5, 7)
module lattice_schedule
  import lattice_pkg::*;
#(
    parameter  int N = 256,
    parameter  int LAYERS = 7,
    parameter  int B = 1,
    localparam int LogN = $clog2(N)
) (
    input  ticket_t                    ticket_i,
    output logic    [2*B-1:0][LogN-1:0] positions_o,
    output logic    [B-1:0][LAYERS-1:0] twiddles_o
);
  logic [2:0] level;
  logic [LogN-1:0] distance;

  always_comb begin
    unique case (ticket_i.op)
      MULTIPLY: level = '0;
      INVERSE:  level = ticket_i.pass + 3'(LogN - LAYERS);
      default:  level = 3'(LogN - 1) - ticket_i.pass;
    endcase
  end

  assign distance = LogN'(1) << level;

  for (genvar u = 0; u < B; u++) begin : units
    logic [LogN-1:0] t, below, node;

    assign t = LogN'(32'(ticket_i.step) * B + u);
    assign below = t & (distance - 1'b1);
    assign positions_o[2*u] = (t - below) << 1 | below;
    assign positions_o[2*u+1] = (t - below) << 1 | below | distance;

    // The standards number the twiddles from 1, layer by layer, and the inverse counts down.
    // A pair's own is that of the last layer.
    assign node = ticket_i.op == INVERSE ? ~t : LogN'(N / 2) | t;
    assign twiddles_o[u] = LAYERS'(node >> (ticket_i.op == MULTIPLY ? 3'd1 : level));
  end
endmodule
