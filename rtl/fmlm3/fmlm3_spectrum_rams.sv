// The spectra of the product in hand, and those of the modulus:
// - two RAM groups that swap roles: a stage or a product reads one and writes the other;
// - the precomputed T(N') and T'(N);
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
    input  logic           transform_done_i,
    input  ticket_t        stage_read_i,
    output logic     [K:0] row_o           [Banks],
    input  logic           odd_stage_i,              // of the writes
    input  access_t        stage_writes_i,
    input  logic     [K:0] stage_values_i  [Banks],
    // The multiply-add unit.
    input  product_t       product_i,
    input  logic           product_done_i,
    input  slot_t          factor_read_i,
    input  logic     [K:0] x_i,
    input  logic     [K:0] y_i,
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

  // One write bus serves both groups. A single residue is offered to all banks.
  logic from_stage;
  slot_t single;
  logic [Banks-1:0] we;
  row_t [Banks-1:0] wrows;
  residue_t wdata[Banks];

  assign from_stage = stage_writes_i[0].valid || stage_writes_i[1].valid;
  assign write_group = !holder_q ^ (from_stage && odd_stage_i);
  assign single.valid = product_write_i.valid && !product_i.is_z2;
  assign single.index = product_i.reverses ? reversed(product_write_i.index, V)
                                           : product_write_i.index;

  for (genvar i = 0; i < Banks; i++) begin : write_bus
    assign we[i] = stage_writes_i[i].valid || (single.valid && bank_of(single.index, V) == i);
    assign wrows[i] = row_t'((from_stage ? stage_writes_i[i].index : single.index) >> 2);
    assign wdata[i] = from_stage ? stage_values_i[i] : product_value_i;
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
        .we_i   (write_group == i ? we : '0),
        .wrows_i(wrows),
        .wdata_i(wdata)
    );
  end

  for (genvar i = 0; i < Banks; i++) begin : read_bus
    assign row_o[i] = read_group_q ? group[1].row[i] : group[0].row[i];
  end

  logic b_is_y;
  residue_t constant;

  assign b_is_y = product_i.b inside {Y_CYCLIC, Y_NEGACYCLIC};
  assign a_o = product_i.a_is_x ? x_i : row_o[factor_bank_q];
  assign b_o = b_is_y ? y_i : constant;

  ram_1r1w #(
      .WIDTH(K + 1),
      .DEPTH(2 << V)
  ) precomputed (
      .clk_i,
      .re_i   (factor_read_i.valid && !b_is_y),
      .raddr_i({product_i.b == N_NEGACYCLIC, V'(factor_read_i.index)}),
      .rdata_o(constant),
      .we_i   (load_i.valid && load_region_i inside {N_PRIME_CYCLIC, N_NEGACYCLIC}),
      .waddr_i({load_region_i == N_NEGACYCLIC, V'(load_i.index)}),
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
