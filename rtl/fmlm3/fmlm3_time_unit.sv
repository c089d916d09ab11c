// The time-domain steps 3, 7 and 14 to 17. A pass streams the number in the digit RAM through
// the adder and then the subtractor or the halver, G digits a cycle, and writes it back:
//   read -> select -> add -> subtract or halve -> write
// The number is top * 2^l + digits. A pass that has nothing to add adds zero, so the time
// never depends on the data.
//
// Two shortcuts change the lowest segment alone, and leave it redundant: its carry, the spill,
// waits for the next step. Section 5.3.1 adds the high part in step 3, and equation (27) the
// sign in step 14.
module fmlm3_time_unit
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int U = 16,
    parameter int K = 64,
    parameter int G = 4,
    parameter bit HAS_MIDDLE = 0,  // a second short part, of weight 2^(l/2)
    parameter bit FOLDS_LOW = 1
) (
    input  logic                  clk_i,
    input  logic                  rst_i,
    input  logic                  start_i,
    input  pass_e                 pass_i,
    output logic                  done_o,
    input  logic signed [K-U+2:0] middle_i,
    input  logic signed [K-U+2:0] high_i,
    input  logic                  xy_odd_i,
    input  logic                  n_odd_i,
    output logic                  odd_o,
    output slot_t       [    1:0] carries_o,
    output slot_t                 read_o,
    input  logic        [G*U-1:0] segment_i,
    output slot_t                 n_read_o,
    input  logic        [G*U-1:0] n_segment_i,
    output slot_t                 write_o,
    output logic        [G*U-1:0] segment_o
);
  localparam int Width = G * U;
  localparam int Segments = 1 << (V - $clog2(G));
  localparam position_t Last = position_t'(Segments - 1);
  localparam position_t LastOfLowerHalf = Last >> 1;
  localparam position_t Middle = LastOfLowerHalf + 1'b1;

  typedef logic [Width-1:0] segment_t;
  typedef logic signed [2:0] top_t;
  typedef logic signed [1:0] spill_t;
  // A short number on its way into the stream, lowest segment first.
  typedef logic signed [(K-U+2 > Width ? K-U+2 : Width):0] short_t;

  slot_t read_q, select_q, add_q, subtract_q, write_q;
  logic folds_low, corrects, streams;

  assign folds_low = FOLDS_LOW && pass_i == PASS_FOLD_LOW;
  assign corrects = pass_i == PASS_CORRECT;
  assign streams = !folds_low && !corrects;

  // The shortcut of step 3 reads in its first cycle, and writes straight from the adder.
  assign read_o = start_i && folds_low ? '{1'b1, '0} : read_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      {read_q, select_q, add_q, subtract_q, write_q} <= '0;
    end else begin
      if (start_i) read_q <= folds_low ? '{HAS_MIDDLE, Middle} : '{streams, '0};
      else if (folds_low || read_q.index == Last) read_q.valid <= 1'b0;
      else if (read_q.valid) read_q.index <= read_q.index + 1'b1;
      {select_q, add_q, subtract_q} <= {read_o, select_q, add_q};
      write_q <= '{subtract_q.valid && streams, subtract_q.index};
    end
  end

  // What the last pass found out about the number.
  top_t top_q, top_d;
  spill_t spill_q;
  logic middle_spill_q, zero_q, odd_q, m_odd_q, reaches_n_q;

  // How many times Q' = 2^l + 1 enters the adder and the subtractor.
  top_t q_added, q_subtracted, q_added_q, q_subtracted_q;

  always_comb begin
    q_added = 0;
    q_subtracted = 0;
    unique case (pass_i)
      PASS_NEGATE: if (!zero_q) q_subtracted = odd_q ? 1 : 2;
      PASS_ADD_Q: if (odd_q != (xy_odd_i ^ (m_odd_q && n_odd_i))) q_added = 1;
      default: ;
    endcase
  end

  // 2^l is 1 modulo R and -1 modulo Q', so the high part is added or subtracted at the bottom.
  short_t addend_q, subtrahend_q;
  segment_t segment_q, sum, taken, difference, halved;
  logic folds, takes_middle, takes_spill, negates, halves, compares, takes_n, carry, borrow;

  assign folds = pass_i inside {PASS_FOLD_R, PASS_FOLD_Q};
  assign takes_middle = HAS_MIDDLE && (folds_low || (folds && add_q.index == LastOfLowerHalf));
  assign takes_spill = negates && add_q.index == '0;
  assign negates = pass_i == PASS_NEGATE;
  assign halves = pass_i == PASS_HALVE;
  // While t is written, the subtractor tries t - N for the sake of its sign.
  assign compares = pass_i == PASS_ADD_Q;
  assign takes_n = compares || (pass_i == PASS_SUBTRACT_N && reaches_n_q);
  assign taken = takes_n ? n_segment_i : segment_t'(subtrahend_q);

  always_ff @(posedge clk_i) begin
    if (select_q.valid) segment_q <= segment_i;
    if (start_i) begin
      q_added_q <= q_added;
      q_subtracted_q <= q_subtracted;
      unique case (pass_i)
        PASS_FOLD_R, PASS_FOLD_LOW: addend_q <= short_t'(high_i);
        PASS_WRAP: addend_q <= short_t'(top_q);
        default: addend_q <= short_t'(q_added);
      endcase
      subtrahend_q <= pass_i == PASS_FOLD_Q ? short_t'(high_i) : short_t'(q_subtracted);
    end else begin
      if (add_q.valid) begin
        if (takes_middle) addend_q <= short_t'(middle_i);
        else if (takes_spill) addend_q <= short_t'(spill_q);
        else addend_q <= addend_q >>> Width;
      end
      if (subtract_q.valid) subtrahend_q <= subtrahend_q >>> Width;
    end
  end

  fmlm3_segment_adder #(
      .WIDTH(Width)
  ) adder (
      .clk_i,
      .clear_i (start_i),
      .valid_i (add_q.valid),
      .chains_i(!folds_low),
      .a_i     (segment_q),
      .b_i     (segment_t'(addend_q)),
      .result_o(sum),
      .carry_o (carry)
  );

  fmlm3_segment_adder #(
      .WIDTH(Width),
      .SUBTRACT(1)
  ) subtractor (
      .clk_i,
      .clear_i (start_i),
      .valid_i (subtract_q.valid),
      .chains_i(1'b1),
      .a_i     (negates ? taken : sum),
      .b_i     (negates ? sum : taken),
      .result_o(difference),
      .carry_o (borrow)
  );

  fmlm3_halver #(
      .WIDTH(Width)
  ) halver (
      .clk_i,
      .valid_i   (subtract_q.valid),
      .halve_i   (halves),
      .segment_i (sum),
      .next_bit_i(add_q.valid ? segment_q[0] : top_q[0]),
      .result_o  (halved)
  );

  // The same arithmetic above bit l. Of a short number, only its sign is left by now.
  top_t kept_top, sum_top, taken_top, difference_top;

  assign kept_top = folds || pass_i == PASS_WRAP ? 0 : top_q;
  assign sum_top = kept_top + q_added_q + top_t'(addend_q) + {2'b00, carry};
  assign taken_top = q_subtracted_q + top_t'(subtrahend_q);
  assign difference_top = (negates ? taken_top - sum_top : sum_top - taken_top) - {2'b00, borrow};

  always_comb begin
    if (!streams) top_d = 0;
    else if (halves) top_d = top_q >>> 1;
    else if (compares) top_d = sum_top;
    else top_d = difference_top;
  end

  // Equation (27) drops the top and takes it off the lowest segment, since 2^l is -1 modulo Q'.
  // The top is the sign, -1, unless z4 was negative: then it can be 1.
  segment_t low_q;
  logic signed [Width+1:0] corrected, redundant;

  assign corrected = {2'b00, low_q} - (Width + 2)'(top_q);
  assign redundant = folds_low ? {1'b0, carry, sum} : corrected;

  position_t last_written;

  always_comb begin
    write_o = write_q;
    segment_o = halves || compares ? halved : difference;
    last_written = Last;
    if (!streams) begin
      write_o = folds_low ? subtract_q : '{start_i, '0};
      segment_o = segment_t'(redundant);
      last_written = folds_low && HAS_MIDDLE ? Middle : '0;
    end
  end

  always_ff @(posedge clk_i) begin
    // The lowest segment counts last, when it has been corrected.
    if (write_q.valid) zero_q <= write_q.index == '0 || (zero_q && difference == '0);
    else if (corrects) zero_q <= zero_q && corrected == '0;
    if (write_o.valid && write_o.index == '0) begin
      odd_q <= segment_o[0];
      if (pass_i == PASS_WRAP) m_odd_q <= segment_o[0];
      if (pass_i == PASS_FOLD_Q) low_q <= difference;
      spill_q <= streams ? 0 : redundant[Width+:2];
    end
    if (done_o) begin
      top_q <= top_d;
      middle_spill_q <= HAS_MIDDLE && folds_low && carry;
      reaches_n_q <= difference_top >= 0;
    end
  end

  // A spill belongs to the digit above its segment, and a carry out of the top to digit 0.
  localparam position_t AboveLow = reversed(position_t'(G), V);
  localparam position_t AboveMiddle = reversed(position_t'((1 << (V - 1)) + G), V);

  assign carries_o[0] = FOLDS_LOW ? '{spill_q[0], AboveLow} : '{top_q[0], '0};
  assign carries_o[1] = '{middle_spill_q, AboveMiddle};
  assign n_read_o = '{add_q.valid && takes_n, add_q.index};
  assign odd_o = odd_q;
  assign done_o = write_o.valid && write_o.index == last_written;

  halving_is_exact :
  assert property (@(posedge clk_i) disable iff (rst_i) start_i && halves |-> !odd_q);

  m_and_t_fit_their_digits :
  assert property (@(posedge clk_i) disable iff (rst_i)
      done_o && pass_i inside {PASS_WRAP, PASS_SUBTRACT_N} |-> top_d == 0);
endmodule
