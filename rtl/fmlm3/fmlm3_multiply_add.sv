// The multiply-add unit: a * b + c modulo M for all P positions of a spectrum, one a cycle.
// With r levels of Karatsuba it is 4 + 4r + 3 cycles deep, as in equation (26).
//   read -> select -> multiply (4r + 3) -> fold -> correct -> add -> correct -> write
module fmlm3_multiply_add
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int K = 64,
    parameter int CORE = 24
) (
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        start_i,
    input  logic        adds_i,
    output logic        done_o,
    output slot_t       read_o,    // a and b follow a cycle later
    input  logic  [K:0] a_i,
    input  logic  [K:0] b_i,
    output slot_t       c_read_o,  // c is read just in time, so it needs no delay line
    input  logic  [K:0] c_i,
    output slot_t       write_o,
    output logic  [K:0] result_o
);
  function automatic int levels();
    int count = 0;
    for (int width = K + 1; width > CORE && width > 3; width = ((width + 1) >> 1) + 1) count++;
    return count;
  endfunction

  localparam int TreeDepth = 4 * levels() + 3;
  localparam position_t Last = position_t'((1 << V) - 1);
  localparam logic [K+1:0] M = {2'b01, K'(1)};

  slot_t read_q;
  logic select_q, operands_q, multiplying, fold, correct_q, add_q, reduce_q, write_q;
  logic [TreeDepth-1:0] tree_q;
  position_t c_index_q, write_index_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      read_q <= '0;
      {select_q, operands_q, tree_q, correct_q, add_q, reduce_q, write_q} <= '0;
    end else begin
      if (start_i) read_q <= '{1'b1, '0};
      else if (read_q.index == Last) read_q.valid <= 1'b0;
      else if (read_q.valid) read_q.index <= read_q.index + 1'b1;
      {select_q, operands_q} <= {read_q.valid, select_q};
      tree_q <= {tree_q[TreeDepth-2:0], operands_q};
      {correct_q, add_q, reduce_q, write_q} <= {fold, correct_q, add_q, reduce_q};
    end
    c_index_q <= correct_q ? c_index_q + 1'b1 : '0;
    write_index_q <= write_q ? write_index_q + 1'b1 : '0;
  end

  assign multiplying = operands_q || tree_q[TreeDepth-2:0] != '0;
  assign fold = tree_q[TreeDepth-1];

  logic [K:0] a_q, b_q, residue_q, result_q;
  logic [2*K+1:0] product;
  logic signed [K+1:0] folded_q;
  logic [K+1:0] sum_q;

  fmlm3_karatsuba #(
      .WIDTH(K + 1),
      .CORE (CORE)
  ) tree (
      .clk_i,
      .enable_i (multiplying),
      .a_i      (a_q),
      .b_i      (b_q),
      .product_o(product)
  );

  always_ff @(posedge clk_i) begin
    if (reduce_q) result_q <= (K + 1)'(sum_q >= M ? sum_q - M : sum_q);
    if (add_q) sum_q <= {1'b0, residue_q} + (adds_i ? {1'b0, c_i} : '0);
    if (correct_q) residue_q <= (K + 1)'(folded_q[K+1] ? folded_q + M : folded_q);
    if (fold) folded_q <= {2'b00, product[K-1:0]} - product[2*K+1:K];
    if (select_q) begin
      a_q <= a_i;
      b_q <= b_i;
    end
  end

  assign read_o = read_q;
  assign c_read_o = '{correct_q && adds_i, c_index_q};
  assign write_o = '{write_q, write_index_q};
  assign result_o = result_q;
  assign done_o = write_q && write_index_q == Last;

  // Step 9 runs beside step 8, and the controller does not wait for it.
  starts_empty :
  assert property (@(posedge clk_i) disable iff (rst_i)
      start_i |-> !(read_q.valid || multiplying || add_q || write_q));
endmodule
