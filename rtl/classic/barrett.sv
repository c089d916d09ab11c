// The reduction of Paul Barrett, "Implementing the Rivest Shamir and Adleman Public Key
// Encryption Algorithm on a Standard Digital Signal Processor", behind a multiplier:
// X * Y mod M, for any M > X, Y. A product may start in every cycle.
module barrett
  import host_pkg::*;
#(
    parameter int N = 256  // operand bits
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       host_we_i,
    input  host_addr_t host_addr_i,
    input  host_data_t host_wdata_i,
    output host_data_t host_rdata_o,
    input  logic       start_i,
    output logic       done_o
);
  localparam int RegionMu = 3;
  localparam int RegionK = 4;

  typedef enum logic [1:0] {
    IDLE,
    RUN,
    DONE
  } state_e;

  state_e state_q, state_d;
  logic launch, last_leaves;
  logic [6:0] busy;
  logic [N-1:0] x, y, m, result;
  logic [N+1:0] mu;
  logic [$clog2(N+2)-1:0] k;

  assign launch = start_i;
  assign last_leaves = busy == 7'b100_0000 && !start_i;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE: if (start_i) state_d = RUN;
      RUN: if (last_leaves) state_d = DONE;
      DONE: begin
        if (start_i) state_d = RUN;
        else if (host_we_i) state_d = IDLE;
      end
      default: state_d = IDLE;
    endcase
  end

  always_ff @(posedge clk_i) state_q <= rst_i ? IDLE : state_d;

  assign done_o = state_q == DONE;

  operand_stores #(
      .WIDTH(N)
  ) operands (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .launch_i(launch),
      .done_i  (done_o),
      .result_i(result),
      .first_o (x),
      .second_o(y),
      .m_o     (m)
  );

  host_register #(
      .WIDTH (N + 2),
      .REGION(RegionMu)
  ) mu_store (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .replace_i(1'b0),
      .value_i  ('0),
      .value_o  (mu)
  );

  host_register #(
      .WIDTH ($bits(k)),
      .REGION(RegionK)
  ) k_store (
      .clk_i,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .replace_i(1'b0),
      .value_i  ('0),
      .value_o  (k)
  );

  barrett_pipeline #(
      .N(N)
  ) pipeline (
      .clk_i,
      .rst_i,
      .valid_i (launch),
      .x_i     (x),
      .y_i     (y),
      .m_i     (m),
      .mu_i    (mu),
      .k_i     (k),
      .busy_o  (busy),
      .result_o(result)
  );

  host_reader #(
      .WIDTH(N)
  ) reader (
      .clk_i,
      .value_i(result),
      .word_i (host_addr_i.word),
      .rdata_o(host_rdata_o)
  );
endmodule
