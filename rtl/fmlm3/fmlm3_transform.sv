// The FFT/FFT^-1 unit, in constant geometry: in every stage, butterfly k reads positions 2k
// and 2k + 1 and writes k and k + P/2. The input is bit-reversed, the output in natural order.
//
// Eleven cycles lie between a read and the first cycle in which its result can be read:
//   read -> select -> butterfly (6) -> channel switch (2) -> write
// A forward transform starts from the digit RAM, and an inverse one ends there.
module fmlm3_transform
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int U = 16,
    parameter int K = 64,
    parameter int BUTTERFLIES = 2,
    localparam int Ports = 2 * BUTTERFLIES
) (
    input  logic                           clk_i,
    input  logic                           rst_i,
    input  logic                           start_i,
    input  transform_e                     kind_i,
    output logic                           done_o,
    // The RAM groups.
    output ticket_t                        read_o,
    input  logic        [      K:0]        row_i         [Banks],
    output logic        [      2:0]        write_stage_o,
    output access_t                        writes_o,
    output logic        [      K:0]        values_o      [Banks],
    // The digit RAM, and what does not fit its digits.
    output access_t                        digit_reads_o,
    input  logic        [Ports-1:0][U-1:0] digits_i,
    input  slot_t       [      1:0]        carries_i,
    output slot_t       [      1:0]        digit_writes_o,
    output logic        [      1:0][U-1:0] digits_o,
    output logic signed [  K-U+2:0]        middle_o,
    output logic signed [  K-U+2:0]        high_o
);
  typedef logic [K:0] residue_t;
  localparam logic [2:0] LastStage = 3'(V - 1);
  localparam bit HasRoot2 = K < 1 << V;

  ticket_t issue, select_q, operand_q, entering, result, switched, written;
  ticket_t [5:0] flight_q;
  logic inverse, reads_digits, from_digits_q, recombines, all_written, recombined;

  assign inverse = kind_i inside {CT_INVERSE, NCT_INVERSE};

  fmlm3_sequencer #(
      .V(V),
      .BUTTERFLIES(BUTTERFLIES)
  ) sequencer (
      .clk_i,
      .rst_i,
      .start_i,
      .written_i    (written),
      .issue_o      (issue),
      .all_written_o(all_written)
  );

  assign reads_digits = issue.valid && !inverse && issue.stage == '0;
  assign read_o = '{issue.valid && !reads_digits, issue.stage, issue.first};

  for (genvar i = 0; i < Banks; i++) begin : digit_read
    assign digit_reads_o[i].valid = reads_digits && i < Ports;
    assign digit_reads_o[i].index = reversed(issue.first << 1 | position_t'(i), V);
  end

  always_ff @(posedge clk_i) begin
    from_digits_q <= reads_digits;
    if (rst_i) {select_q, operand_q, flight_q} <= '0;
    else {select_q, operand_q, flight_q} <= {issue, select_q, flight_q[4:0], entering};
  end

  // Inputs 2i and 2i + 1 are a and b of butterfly i. Step 3 leaves its carries to be added
  // here, each with the position of its digit.
  residue_t operands[Ports], inputs[Ports];

  for (genvar i = 0; i < Ports; i++) begin : port
    residue_t value_q;
    position_t position;
    logic carry;

    assign position = select_q.first << 1 | position_t'(i);
    assign carry = carries_i[0] == {1'b1, position} || carries_i[1] == {1'b1, position};

    always_ff @(posedge clk_i) begin
      if (from_digits_q) value_q <= residue_t'(digits_i[i]) + residue_t'(carry);
      else if (select_q.valid) value_q <= row_i[bank_of(position, V)];
    end

    assign operands[i] = value_q;
  end

  // With A = sqrt(2), only the last stage of an NCT has odd powers of A.
  if (HasRoot2) begin : half
    ticket_t [1:0] detour_q;
    logic detours;

    assign detours = operand_q.valid && kind_i == NCT && operand_q.stage == LastStage;
    assign entering = detours || detour_q[1].valid ? detour_q[1] : operand_q;

    always_ff @(posedge clk_i) begin
      detour_q <= rst_i ? '0 : {detour_q[0], detours ? operand_q : ticket_t'(0)};
    end

    for (genvar i = 0; i < Ports; i++) begin : port
      fmlm3_root2 #(
          .K(K)
      ) root2 (
          .clk_i,
          .detour_i  (detours),
          .multiply_i(1'(i)),
          .value_i   (operands[i]),
          .value_o   (inputs[i])
      );
    end
  end else begin : whole
    assign entering = operand_q;
    assign inputs   = operands;
  end

  // The power of A in equations (7) to (9), where J butterflies in a row share a twiddle.
  function automatic int exponent_of(transform_e kind, logic [2:0] stage, position_t k);
    int j = 1 << (V - 1) >> stage;
    int twice = (int'(k) & -j) << 1;
    return kind == CT ? -twice : kind == NCT ? j - twice : twice;
  endfunction

  residue_t sums[BUTTERFLIES], differences[BUTTERFLIES], channels[Banks];

  for (genvar i = 0; i < BUTTERFLIES; i++) begin : lane
    logic [$clog2(2*K)-1:0] shift;

    assign shift = $bits(shift)'(shift_of(
        exponent_of(kind_i, entering.stage, entering.first | position_t'(i)), V, K
    ));

    fmlm3_butterfly #(
        .K(K)
    ) butterfly (
        .clk_i,
        .valid_i     (entering.valid),
        .a_i         (inputs[2*i]),
        .b_i         (inputs[2*i+1]),
        .shift_i     (shift),
        .sum_o       (sums[i]),
        .difference_o(differences[i])
    );
  end

  for (genvar i = 0; i < 2; i++) begin : channel
    assign channels[i]   = i < BUTTERFLIES ? sums[i&(BUTTERFLIES-1)] : '0;
    assign channels[i+2] = i < BUTTERFLIES ? differences[i&(BUTTERFLIES-1)] : '0;
  end

  assign result = flight_q[5];
  assign recombines = result.valid && inverse && result.stage == LastStage;
  assign switched = '{result.valid && !recombines, result.stage, result.first};

  fmlm3_channel_switch #(
      .V(V),
      .K(K),
      .BUTTERFLIES(BUTTERFLIES)
  ) switcher (
      .clk_i,
      .rst_i,
      .ticket_i(switched),
      .values_i(channels),
      .ticket_o(written),
      .writes_o,
      .values_o
  );

  fmlm3_recombiner #(
      .V(V),
      .U(U),
      .K(K),
      .BUTTERFLIES(BUTTERFLIES)
  ) recombiner (
      .clk_i,
      .rst_i,
      .clear_i      (start_i && inverse),
      .negacyclic_i (kind_i == NCT_INVERSE),
      .slot_i       ({recombines, result.first}),
      .sums_i       (sums),
      .differences_i(differences),
      .writes_o     (digit_writes_o),
      .digits_o,
      .middle_o,
      .high_o,
      .done_o       (recombined)
  );

  assign write_stage_o = written.stage;
  assign done_o = all_written || recombined;
endmodule
