// One processing element (the paper's Fig. 1): output INDEX of an INPUTS-point transform.
//
// 2^6K = 1 (mod p), so multiplying by a power of two is a rotation of 6K bits, and a carry out
// of the top goes back in at the bottom. Three stages: rotate, add carry-save, reduce.
//   K = 32, INPUTS = 16:  input j turns by 12 * j * INDEX bits, and by 6 * j more if odd_i
module strassen_pe #(
    parameter int K = 32,
    parameter int INPUTS = 16,
    parameter int INDEX = 0
) (
    input  logic           clk_i,
    input  logic           rotate_i,           // the three stages' enables
    input  logic           add_i,
    input  logic           reduce_i,
    input  logic           odd_i,              // for output 2 * INDEX + 1 of the whole butterfly
    input  logic           inverse_i,          // turns the other way
    input  logic [2*K-1:0] x_i      [INPUTS],
    output logic [2*K-1:0] residue_o           // three cycles after x_i
);
  localparam int Ring = 6 * K;
  localparam int Step = Ring >> ($clog2(INPUTS) + 1);

  typedef logic [Ring-1:0] ring_t;

  function automatic ring_t rotate(ring_t value, int amount);
    return (value << amount) | (value >> (Ring - amount));
  endfunction

  ring_t rotated[INPUTS];

  for (genvar j = 0; j < INPUTS; j++) begin : shifter
    localparam int Even = (Step * j * 2 * INDEX) % Ring;
    localparam int Odd = (Even + Step * j) % Ring;

    ring_t rotated_q;

    always_ff @(posedge clk_i) begin
      if (rotate_i) begin
        unique case ({inverse_i, odd_i})
          2'b00: rotated_q <= rotate(ring_t'(x_i[j]), Even);
          2'b01: rotated_q <= rotate(ring_t'(x_i[j]), Odd);
          2'b10: rotated_q <= rotate(ring_t'(x_i[j]), Ring - Even);
          2'b11: rotated_q <= rotate(ring_t'(x_i[j]), Ring - Odd);
        endcase
      end
    end

    assign rotated[j] = rotated_q;
  end

  // A row of full adders: the carries, with the top one brought round to the bottom.
  function automatic ring_t carries_of(ring_t a, ring_t b, ring_t c);
    ring_t majority = (a & b) | (c & (a ^ b));
    return {majority[Ring-2:0], majority[Ring-1]};
  endfunction

  // A tree of 4:2 compressors, each two rows of full adders: 16 terms become 8, 4 and 2.
  function automatic logic [2*Ring-1:0] compress(ring_t terms[INPUTS]);
    ring_t level[INPUTS] = terms;
    for (int count = INPUTS; count > 2; count >>= 1) begin
      for (int first = 0; first < count; first += 4) begin
        ring_t sum = level[first] ^ level[first+1] ^ level[first+2];
        ring_t carry = carries_of(level[first], level[first+1], level[first+2]);
        level[first>>1] = sum ^ carry ^ level[first+3];
        level[(first>>1)+1] = carries_of(sum, carry, level[first+3]);
      end
    end
    return {level[0], level[1]};
  endfunction

  ring_t sum_q, carry_q, plain_total, total;
  logic end_around;
  logic [2*K-1:0] residue_d, residue_q;

  always_ff @(posedge clk_i) begin
    if (add_i) {sum_q, carry_q} <= compress(rotated);
  end

  assign {end_around, plain_total} = {1'b0, sum_q} + {1'b0, carry_q};
  assign total = plain_total + ring_t'(end_around);

  strassen_ring_reduce #(
      .K(K)
  ) reducer (
      .value_i  (total),
      .residue_o(residue_d)
  );

  always_ff @(posedge clk_i) begin
    if (reduce_i) residue_q <= residue_d;
  end

  assign residue_o = residue_q;
endmodule
