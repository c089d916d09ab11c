// The table of FIPS 203 and 204: entry k is ROOT to the power of k with its bits reversed.
//   Q = 3329, ROOT = 17, LAYERS = 7:  1, 1729, 2580, 3289, ...
module lattice_twiddle_rom #(
    parameter  int Q = 3329,
    parameter  int ROOT = 17,
    parameter  int LAYERS = 7,
    localparam int Width = $clog2(Q)
) (
    input  logic              clk_i,
    input  logic [LAYERS-1:0] index_i,
    output logic [ Width-1:0] twiddle_o  // a cycle later
);
  function automatic logic [Width-1:0] entry(int index);
    longint power = 1;
    for (int k = 0; k < LAYERS; k++) begin
      power = power * power % longint'(Q);
      if (index[k]) power = power * longint'(ROOT) % longint'(Q);
    end
    return Width'(power);
  endfunction

  logic [Width-1:0] entries[2**LAYERS];
  logic [Width-1:0] twiddle_q;

  for (genvar k = 0; k < 2 ** LAYERS; k++) begin : g_entry
    localparam logic [Width-1:0] Entry = entry(k);

    assign entries[k] = Entry;
  end

  always_ff @(posedge clk_i) twiddle_q <= entries[index_i];

  assign twiddle_o = twiddle_q;
endmodule
