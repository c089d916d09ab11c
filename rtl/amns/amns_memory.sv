// The single-port coefficient memory. A row is one polynomial and a column one coefficient,
// each with its own write enable. The host has the port whenever the multiplier does not.
module amns_memory
  import host_pkg::*;
  import amns_pkg::*;
#(
    parameter int N = 4,
    parameter int BITS = 41
) (
    input  logic                   clk_i,
    input  logic                   host_we_i,
    input  host_addr_t             host_addr_i,
    input  host_data_t             host_wdata_i,
    output host_data_t             host_rdata_o,
    input  logic                   read_i,
    input  row_e                   read_row_i,
    output logic signed [BITS-1:0] rdata_o     [N],  // one cycle after read_i
    input  logic        [   N-1:0] store_i,          // writes these columns of store_row_i
    input  row_e                   store_row_i,
    input  row_e                   result_row_i,     // what the host reads as S
    input  logic signed [BITS-1:0] s_i         [N]
);
  localparam int Chunks = 1 << ChunkBits;
  localparam int ColumnBits = $clog2(N);

  if (BITS > Chunks * DataBits) begin : g_check
    $error("a coefficient must fit eight host words");
  end

  logic host_in_range;
  logic [ColumnBits-1:0] host_column, host_column_q;
  logic [ChunkBits-1:0] host_chunk, host_chunk_q;
  logic [BITS-1:0] host_mask, host_bits;
  row_e row;

  assign {host_column, host_chunk} = (ColumnBits + ChunkBits)'(host_addr_i.word);
  assign host_in_range = host_addr_i.region < host_region_t'(Rows) &&
      host_addr_i.word < host_word_t'(N * Chunks);
  assign host_mask = BITS'({DataBits{1'b1}}) << {host_chunk, 5'd0};
  assign host_bits = BITS'({Chunks{host_wdata_i}}) & host_mask;

  always_comb begin
    if (|store_i) row = store_row_i;
    else if (read_i) row = read_row_i;
    else if (!host_in_range) row = ROW_A;
    else if (host_addr_i.region == host_region_t'(ROW_S)) row = result_row_i;
    else row = row_e'(host_addr_i.region);
  end

  for (genvar k = 0; k < N; k++) begin : column
    logic signed [BITS-1:0] words_q[Rows];
    logic signed [BITS-1:0] rdata_q;
    logic host_writes, we, re;
    row_e addr;

    assign host_writes = host_we_i && host_in_range && host_column == ColumnBits'(k);
    assign we = store_i[k] || host_writes;
    assign re = !we;
    assign addr = row;

    always_ff @(posedge clk_i) begin
      if (we) words_q[addr] <= store_i[k] ? s_i[k] : (words_q[addr] & ~host_mask) | host_bits;
      if (re) rdata_q <= words_q[addr];
    end

    assign rdata_o[k] = rdata_q;
  end

  always_ff @(posedge clk_i) begin
    host_column_q <= host_column;
    host_chunk_q  <= host_chunk;
  end

  // The arithmetic shift extends the sign into the top chunk.
  assign host_rdata_o = DataBits'(rdata_o[host_column_q] >>> {host_chunk_q, 5'd0});

  one_user_of_the_port :
  assert property (@(posedge clk_i) $onehot0({host_we_i && host_in_range, read_i, |store_i}));
endmodule
