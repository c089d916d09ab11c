// What a chain of products keeps: both spectra and the lowest bit of X and of Y, and
// T(z0) = CT(X * N' mod R), which section 3.1 reuses. The command says which of them are the
// factors x and y, and which the result replaces.
module fmlm3_operands
  import command_pkg::*;
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int K = 64
) (
    input  logic           clk_i,
    input  command_t       command_i,
    output logic           reuses_o,                // steps 1 to 4 need not run
    // The host.
    input  slot_t          load_i,
    input  region_e        load_region_i,
    input  logic     [K:0] load_value_i,
    // The result's spectra, from the last stage of steps 18 and 19.
    input  logic           is_result_i,
    input  logic           negacyclic_i,
    input  access_t        result_writes_i,
    input  logic     [K:0] result_values_i[Banks],
    // The multiply-add unit. Factors follow a cycle after their read; where the product goes
    // does not matter here.
    /* verilator lint_off UNUSEDSIGNAL */
    input  product_t       product_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  slot_t          factor_read_i,
    output logic     [K:0] x_o,
    output logic     [K:0] y_o,
    input  logic     [K:0] z0_i,
    // A spectrum does not show whether its number is odd, which step 16 needs to know.
    input  logic           t_odd_i,
    output logic           xy_odd_o,
    output logic           n_odd_o
);
  typedef logic [K:0] residue_t;

  logic first_is_x, first_is_y, second_is_x;

  assign first_is_x = command_i.factors inside {X_TIMES_Y, X_TIMES_X};
  assign first_is_y = command_i.factors == Y_TIMES_Y;
  assign second_is_x = command_i.factors == X_TIMES_X;
  assign reuses_o = command_i.same_x && command_i.factors == X_TIMES_Y;

  // One write bus serves both stores. A residue from the host is offered to all banks.
  logic loads_x, loads_y, half;
  logic [Banks-1:0] we;
  logic [Banks-1:0][V-2:0] wrows;
  residue_t wdata[Banks];

  assign loads_x = load_i.valid && load_region_i inside {X_CYCLIC, X_NEGACYCLIC};
  assign loads_y = load_i.valid && load_region_i inside {Y_CYCLIC, Y_NEGACYCLIC};
  assign half = is_result_i ? negacyclic_i : load_region_i inside {X_NEGACYCLIC, Y_NEGACYCLIC};

  for (genvar i = 0; i < Banks; i++) begin : write_bus
    slot_t write;

    assign write = is_result_i ? result_writes_i[i]
                               : '{bank_of(load_i.index, V) == i, load_i.index};
    assign we[i] = write.valid;
    assign wrows[i] = {half, (V - 2)'(write.index >> 2)};
    assign wdata[i] = is_result_i ? result_values_i[i] : load_value_i;
  end

  logic is_step_5, reads_first, reads_second, reads_z0, replaces_x, replaces_y;
  logic [V-2:0] row;
  residue_t x_row[Banks], y_row[Banks];

  assign is_step_5 = product_i.b == Y_CYCLIC;
  assign reads_first = factor_read_i.valid && product_i.a_is_x && !is_step_5;
  assign reads_second = factor_read_i.valid && product_i.b inside {Y_CYCLIC, Y_NEGACYCLIC};
  assign reads_z0 = factor_read_i.valid && is_step_5;
  assign row = {product_i.is_z2, (V - 2)'(factor_read_i.index >> 2)};
  assign replaces_x = is_result_i && command_i.into_x;
  assign replaces_y = is_result_i && command_i.into_y;

  fmlm3_banks #(
      .WIDTH(K + 1),
      .ROW_BITS(V - 1)
  ) x_store (
      .clk_i,
      .re_i   ((reads_first && first_is_x) || (reads_second && second_is_x)),
      .row_i  (row),
      .rdata_o(x_row),
      .we_i   (loads_x || replaces_x ? we : '0),
      .wrows_i(wrows),
      .wdata_i(wdata)
  );

  fmlm3_banks #(
      .WIDTH(K + 1),
      .ROW_BITS(V - 1)
  ) y_store (
      .clk_i,
      .re_i   ((reads_first && first_is_y) || (reads_second && !second_is_x)),
      .row_i  (row),
      .rdata_o(y_row),
      .we_i   (loads_y || replaces_y ? we : '0),
      .wrows_i(wrows),
      .wdata_i(wdata)
  );

  // Step 5 of an X * Y copies T(z0) on its way to the multiplier. Other products leave it alone.
  logic copies_z0_q, loads_z0;
  position_t index_q;
  residue_t kept_z0;

  assign loads_z0 = load_i.valid && load_region_i == Z0_CYCLIC;

  always_ff @(posedge clk_i) begin
    copies_z0_q <= reads_z0 && command_i.factors == X_TIMES_Y && !reuses_o;
    index_q <= factor_read_i.index;
  end

  ram_1r1w #(
      .WIDTH(K + 1),
      .DEPTH(1 << V)
  ) z0_store (
      .clk_i,
      .re_i   (reads_z0 && reuses_o),
      .raddr_i(V'(factor_read_i.index)),
      .rdata_o(kept_z0),
      .we_i   (loads_z0 || copies_z0_q),
      .waddr_i(V'(loads_z0 ? load_i.index : index_q)),
      .wdata_i(loads_z0 ? load_value_i : z0_i)
  );

  residue_t of_x, of_y;

  assign of_x = x_row[bank_of(index_q, V)];
  assign of_y = y_row[bank_of(index_q, V)];
  assign y_o  = second_is_x ? of_x : of_y;

  always_comb begin
    if (is_step_5) x_o = kept_z0;
    else if (first_is_x) x_o = of_x;
    else if (first_is_y) x_o = of_y;
    else x_o = 1;  // both spectra of 1 are 1 in every position
  end

  logic x_odd_q, y_odd_q, n_odd_q;

  always_ff @(posedge clk_i) begin
    if (load_i.valid && load_region_i == LOW_BITS) {n_odd_q, y_odd_q, x_odd_q} <= load_value_i[2:0];
    if (replaces_x) x_odd_q <= t_odd_i;
    if (replaces_y) y_odd_q <= t_odd_i;
  end

  assign xy_odd_o = (x_odd_q || !first_is_x) && (y_odd_q || second_is_x);
  assign n_odd_o  = n_odd_q;
endmodule
