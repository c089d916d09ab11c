// One processing element (the paper's Section IV-A): output INDEX of an INPUTS-point transform.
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
    output logic [2*K-1:0] residue_o           // three cycles after x_i; five with cuts
);
  // Kept apart, the PEs' C++ has the same offsets in each, so the model compresses better.
  /* verilator no_inline_module */

  localparam int Ring = 6 * K;
  localparam int Step = Ring >> ($clog2(INPUTS) + 1);

  typedef logic [Ring-1:0] ring_t;

  ring_t rotated[INPUTS];

  for (genvar j = 0; j < INPUTS; j++) begin : shifter
    localparam int Even = (Step * j * 2 * INDEX) % Ring;
    localparam int Odd = (Even + Step * j) % Ring;

    ring_t rotated_q;

    // A rotation is a window on two copies of the word.
    always_ff @(posedge clk_i) begin
      if (rotate_i) begin
        unique case ({inverse_i, odd_i})
          2'b00: rotated_q <= {ring_t'(x_i[j]), ring_t'(x_i[j])}[Ring-Even+:Ring];
          2'b01: rotated_q <= {ring_t'(x_i[j]), ring_t'(x_i[j])}[Ring-Odd+:Ring];
          2'b10: rotated_q <= {ring_t'(x_i[j]), ring_t'(x_i[j])}[Even+:Ring];
          2'b11: rotated_q <= {ring_t'(x_i[j]), ring_t'(x_i[j])}[Odd+:Ring];
        endcase
      end
    end

    assign rotated[j] = rotated_q;
  end

  ring_t sum, carry;

  strassen_carry_save_tree #(
      .WIDTH(Ring),
      .TERMS(INPUTS)
  ) tree (
      .clk_i,
      .enable_i(add_i),
      .terms_i (rotated),
      .sum_o   (sum),
      .carry_o (carry)
  );

  strassen_ring_reduce #(
      .K(K)
  ) reducer (
      .clk_i,
      .enable_i(reduce_i),
      .sum_i   (sum),
      .carry_i (carry),
      .residue_o
  );
endmodule
