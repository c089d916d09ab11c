// Everything that holds spectra:
// - two RAM groups that swap roles: a stage or a product reads one and writes the other;
// - the x store, with T(x) and T'(x). T(t) and T'(t) replace them, ready for a next product;
// - the store of precomputed data, which supplies every second factor;
// - T'(z2), which step 9 computes while the groups are busy with step 8.
module fmlm3_spectrum_rams
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int K = 64
) (
    input  logic           clk_i,
    input  logic           clear_i,
    // The host.
    input  slot_t          load_i,
    input  region_e        load_region_i,
    input  logic     [K:0] load_value_i,
    // The transform unit.
    input  logic           keeps_result_i,           // its last stage goes to the x store
    input  logic           negacyclic_i,
    input  logic           transform_done_i,
    input  ticket_t        stage_read_i,
    output logic     [K:0] row_o           [Banks],
    input  logic     [2:0] write_stage_i,
    input  access_t        stage_writes_i,
    input  logic     [K:0] stage_values_i  [Banks],
    // The multiply-add unit.
    input  product_t       product_i,
    input  logic           product_done_i,
    input  slot_t          factor_read_i,
    output logic     [K:0] a_o,
    output logic     [K:0] b_o,
    input  slot_t          c_read_i,
    output logic     [K:0] c_o,
    input  slot_t          product_write_i,
    input  logic     [K:0] product_value_i
);
  typedef logic [K:0] residue_t;
  typedef logic [V-3:0] row_t;

  // The group that holds the vector between two steps.
  logic holder_q, read_group, read_group_q, write_group, reads_group;
  row_t read_row;
  bank_t factor_bank_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) holder_q <= 1'b1;
    else if (transform_done_i) holder_q <= holder_q ^ 1'(V);
    else if (product_done_i && !product_i.is_z2) holder_q <= !holder_q;
    read_group_q  <= read_group;
    factor_bank_q <= bank_of(factor_read_i.index, V);
  end

  assign reads_group = stage_read_i.valid || (factor_read_i.valid && !product_i.a_is_x);
  assign read_group = holder_q ^ (stage_read_i.valid && stage_read_i.stage[0]);
  assign read_row = row_t'(stage_read_i.valid ? stage_read_i.first >> 1 : factor_read_i.index >> 2);

  // One write bus serves the groups and the x store. A single residue is offered to all banks.
  logic from_stage, loads_x, to_x, x_half;
  slot_t single;
  logic [Banks-1:0] we;
  row_t [Banks-1:0] wrows;
  logic [Banks-1:0][V-2:0] x_wrows;
  residue_t wdata[Banks];

  assign from_stage = stage_writes_i[0].valid || stage_writes_i[1].valid;
  assign loads_x = load_i.valid && load_region_i inside {X_CYCLIC, X_NEGACYCLIC};
  assign to_x = loads_x || (keeps_result_i && write_stage_i == 3'(V - 1));
  assign x_half = loads_x ? load_region_i == X_NEGACYCLIC : negacyclic_i;
  assign write_group = !holder_q ^ (from_stage && write_stage_i[0]);

  always_comb begin
    single.valid = product_write_i.valid && !product_i.is_z2;
    single.index = product_i.reverses ? reversed(product_write_i.index, V) : product_write_i.index;
    if (loads_x) single = load_i;
  end

  for (genvar i = 0; i < Banks; i++) begin : write_bus
    assign we[i] = stage_writes_i[i].valid || (single.valid && bank_of(single.index, V) == i);
    assign wrows[i] = row_t'((from_stage ? stage_writes_i[i].index : single.index) >> 2);
    assign x_wrows[i] = {x_half, wrows[i]};
    assign wdata[i] = from_stage ? stage_values_i[i] : loads_x ? load_value_i : product_value_i;
  end

  for (genvar i = 0; i < 2; i++) begin : group
    residue_t row[Banks];

    fmlm3_banks #(
        .WIDTH(K + 1),
        .ROW_BITS(V - 2)
    ) banks (
        .clk_i,
        .re_i   (reads_group && read_group == i),
        .row_i  (read_row),
        .rdata_o(row),
        .we_i   (!to_x && write_group == i ? we : '0),
        .wrows_i(wrows),
        .wdata_i(wdata)
    );
  end

  for (genvar i = 0; i < Banks; i++) begin : read_bus
    assign row_o[i] = read_group_q ? group[1].row[i] : group[0].row[i];
  end

  residue_t x_row[Banks];

  fmlm3_banks #(
      .WIDTH(K + 1),
      .ROW_BITS(V - 1)
  ) x_store (
      .clk_i,
      .re_i   (factor_read_i.valid && product_i.a_is_x),
      .row_i  ({product_i.is_z2, row_t'(factor_read_i.index >> 2)}),
      .rdata_o(x_row),
      .we_i   (to_x ? we : '0),
      .wrows_i(x_wrows),
      .wdata_i(wdata)
  );

  assign a_o = product_i.a_is_x ? x_row[factor_bank_q] : row_o[factor_bank_q];

  ram_1r1w #(
      .WIDTH(K + 1),
      .DEPTH(4 << V)
  ) precomputed (
      .clk_i,
      .re_i   (factor_read_i.valid),
      .raddr_i({2'(product_i.b - Y_CYCLIC), V'(factor_read_i.index)}),
      .rdata_o(b_o),
      .we_i   (load_i.valid && load_region_i inside {[Y_CYCLIC : N_NEGACYCLIC]}),
      .waddr_i({2'(load_region_i - Y_CYCLIC), V'(load_i.index)}),
      .wdata_i(load_value_i)
  );

  ram_1r1w #(
      .WIDTH(K + 1),
      .DEPTH(1 << V)
  ) z2 (
      .clk_i,
      .re_i   (c_read_i.valid && product_i.adds_z2),
      .raddr_i(V'(c_read_i.index)),
      .rdata_o(c_o),
      .we_i   (product_write_i.valid && product_i.is_z2),
      .waddr_i(V'(product_write_i.index)),
      .wdata_i(product_value_i)
  );
endmodule
