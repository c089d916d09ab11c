// Montgomery, bit by bit: x·y/2^N mod m, with a start pulse and done.
module montgomery #(
    parameter int N = 32
) (
    input  logic         clk_i,
    input  logic         rst_i,
    input  logic         start_i,
    input  logic [N-1:0] x_i,
    input  logic [N-1:0] y_i,
    input  logic [N-1:0] m_i,
    output logic         done_o,
    output logic [N-1:0] result_o
);
  typedef enum logic [1:0] {
    IDLE,
    RUN,
    SUBTRACT
  } state_e;

  localparam int COUNT_BITS = $clog2(N);

  state_e state_q;
  logic [COUNT_BITS-1:0] count_q;
  logic [N-1:0] x_q;
  // The sum stays below 2m, and reaches almost 4m before it is halved.
  logic [N+1:0] sum_q, with_y, with_m;

  assign with_y = sum_q + (x_q[0] ? {2'b0, y_i} : '0);
  assign with_m = with_y + (with_y[0] ? {2'b0, m_i} : '0);

  always_ff @(posedge clk_i) begin
    done_o <= 1'b0;
    if (rst_i) begin
      state_q <= IDLE;
    end else begin
      case (state_q)
        IDLE: begin
          x_q     <= x_i;
          sum_q   <= '0;
          count_q <= '0;
          if (start_i) state_q <= RUN;
        end
        RUN: begin
          x_q     <= x_q >> 1;
          sum_q   <= with_m >> 1;
          count_q <= count_q + 1'b1;
          if (count_q == COUNT_BITS'(N - 1)) state_q <= SUBTRACT;
        end
        default: begin
          result_o <= N'(sum_q >= {2'b0, m_i} ? sum_q - {2'b0, m_i} : sum_q);
          done_o   <= 1'b1;
          state_q  <= IDLE;
        end
      endcase
    end
  end
endmodule
