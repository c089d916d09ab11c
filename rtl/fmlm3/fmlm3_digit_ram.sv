// The time-domain RAM: the P digits of one number, in four banks. Digit d lies at position
// reversed(d), so the banks serve neighbouring digits to the adders and bit-reversed ones to
// the first stage of a transform, and the permutation costs no cycle.
module fmlm3_digit_ram
  import fmlm3_pkg::*;
#(
    parameter int V = 6,
    parameter int U = 16
) (
    input  logic                       clk_i,
    input  access_t                    reads_i,
    output logic    [Banks-1:0][U-1:0] rdata_o,
    input  access_t                    writes_i,
    input  logic    [Banks-1:0][U-1:0] wdata_i
);
  typedef struct packed {
    logic         enable;
    bank_t        lane;
    logic [V-3:0] row;
  } request_t;

  typedef request_t [Banks-1:0] requests_t;

  function automatic requests_t by_bank(access_t access);
    requests_t requests = '0;
    for (int i = 0; i < Banks; i++) begin
      if (access[i].valid) begin
        position_t position = reversed(access[i].index, V);
        requests[bank_of(position, V)] = '{1'b1, bank_t'(i), (V - 2)'(position >> 2)};
      end
    end
    return requests;
  endfunction

  function automatic logic all_served(access_t access, requests_t requests);
    int waiting = 0;
    for (int i = 0; i < Banks; i++) waiting += int'(access[i].valid) - int'(requests[i].enable);
    return waiting == 0;
  endfunction

  requests_t reads, writes;
  bank_t [Banks-1:0] source_q;
  logic [U-1:0] outputs[Banks];

  assign reads  = by_bank(reads_i);
  assign writes = by_bank(writes_i);

  for (genvar i = 0; i < Banks; i++) begin : bank
    ram_1r1w #(
        .WIDTH(U),
        .DEPTH(1 << (V - 2))
    ) ram (
        .clk_i,
        .re_i   (reads[i].enable),
        .raddr_i(reads[i].row),
        .rdata_o(outputs[i]),
        .we_i   (writes[i].enable),
        .waddr_i(writes[i].row),
        .wdata_i(wdata_i[writes[i].lane])
    );

    assign rdata_o[i] = outputs[source_q[i]];
  end

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < Banks; i++) if (reads[i].enable) source_q[reads[i].lane] <= bank_t'(i);
  end

  no_bank_conflict :
  assert property (@(posedge clk_i) all_served(reads_i, reads) && all_served(writes_i, writes));
endmodule
