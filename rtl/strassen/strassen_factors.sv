// The second operand of every modular multiplier: a twiddle after a transform's first stage;
// after its second, a point of the other factor's spectrum, or the inverse's scale. In a square
// the other factor's spectrum is the one that is leaving the butterfly (Section IV-C).
module strassen_factors
  import host_pkg::*;
  import strassen_pkg::*;
#(
    parameter int K = 32,
    parameter int RADIX = 32,
    parameter logic [63:0] ROOT = 64'h05fe_eae6_4f2b_9c26,
    localparam int LineBits = $clog2(RADIX),
    localparam int Lanes = RADIX >> 2,
    localparam int Piece = 2 * K < DataBits ? 2 * K : DataBits,
    localparam int Pieces = Lanes * 2 * K / Piece,
    localparam int HostBits = $clog2(4 * RADIX * Pieces)
) (
    input  logic                clk_i,
    input  logic                m_prime_we_i,
    input  logic                m_we_i,
    input  logic [HostBits-1:0] host_word_i,
    input  logic [   Piece-1:0] host_data_i,
    input  factor_e             factor_i,
    input  logic                inverse_i,
    input  logic                fetch_i,                 // a cycle ahead of the multipliers
    input  logic [LineBits-1:0] fetch_line_i,
    input  beat_t               fetch_beat_i,
    input  beat_t               multiply_beat_i,
    input  logic [     2*K-1:0] x_row_i        [RADIX],
    input  logic [     2*K-1:0] outputs_i      [Lanes],
    output logic [     2*K-1:0] factors_o      [Lanes]
);
  typedef logic [2*K-1:0] residue_t;
  localparam residue_t P = {{K{1'b1}}, K'(1)};
  localparam residue_t InverseOfPoints = P - (P >> (2 * LineBits));

  // The spectra are stored in the order in which the multipliers use them.
  residue_t [Lanes-1:0] m_prime_points, m_points;

  strassen_constant_ram #(
      .PIECE (Piece),
      .PIECES(Pieces),
      .DEPTH (4 * RADIX)
  ) m_prime_spectrum (
      .clk_i,
      .we_i   (m_prime_we_i),
      .waddr_i(host_word_i),
      .wdata_i(host_data_i),
      .re_i   (fetch_i && factor_i == BY_M_PRIME),
      .raddr_i({fetch_line_i, fetch_beat_i}),
      .rdata_o(m_prime_points)
  );

  strassen_constant_ram #(
      .PIECE (Piece),
      .PIECES(Pieces),
      .DEPTH (4 * RADIX)
  ) m_spectrum (
      .clk_i,
      .we_i   (m_we_i),
      .waddr_i(host_word_i),
      .wdata_i(host_data_i),
      .re_i   (fetch_i && factor_i == BY_M),
      .raddr_i({fetch_line_i, fetch_beat_i}),
      .rdata_o(m_points)
  );

  for (genvar l = 0; l < Lanes; l++) begin : lane
    residue_t twiddle;

    strassen_twiddle_rom #(
        .K    (K),
        .RADIX(RADIX),
        .ROOT (ROOT),
        .LANE (l)
    ) rom (
        .clk_i,
        .re_i     (fetch_i && factor_i == BY_TWIDDLE),
        .inverse_i,
        .line_i   (fetch_line_i),
        .beat_i   (fetch_beat_i),
        .twiddle_o(twiddle)
    );

    always_comb begin
      unique case (factor_i)
        BY_TWIDDLE: factors_o[l] = twiddle;
        BY_X: factors_o[l] = x_row_i[output_index(Lanes, multiply_beat_i, l)];
        BY_M_PRIME: factors_o[l] = m_prime_points[l];
        BY_M: factors_o[l] = m_points[l];
        BY_SCALE: factors_o[l] = InverseOfPoints;
        BY_ITSELF: factors_o[l] = outputs_i[l];
        default: factors_o[l] = 1;
      endcase
    end
  end
endmodule
