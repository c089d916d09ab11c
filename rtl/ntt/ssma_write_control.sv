// Follows the words through the collision delays, and tells each bank which of them to store.
module ssma_write_control
  import radix4_pkg::*;
  import ssma_pkg::*;
#(
    parameter int POINTS = 256
) (
    input  logic    clk_i,
    input  logic    rst_i,
    input  ticket_t ticket_i,     // module 0's, as its results leave the multipliers
    output store_t  stores_o[4],
    output logic    last_o        // the last word of the last pass is stored
);
  ticket_t delayed_q[3];
  ticket_t leaving[4];  // at the end of each delay line

  always_ff @(posedge clk_i) begin
    for (int age = 0; age < 3; age++) delayed_q[age] <= rst_i ? '0 : leaving[age];
  end

  assign leaving = '{ticket_i, delayed_q[0], delayed_q[1], delayed_q[2]};
  assign last_o  = leaving[3].last;

  logic [3:0] is_busy;
  quad_t banks[4];
  store_t wishes[4];

  for (genvar index = 0; index < 4; index++) begin : line
    op_e op;
    place_t place, next, varied;
    position_t position;

    assign op = leaving[index].op;
    assign place = leaving[index].place;
    assign next = next_place(POINTS, op, place);
    assign varied = is_transposed(POINTS, op, place) ? next : place;
    assign position = with_digit(leaving[index].base, varied, quad_t'(index));
    assign is_busy[index] = op != OP_NONE;
    assign banks[index] = digit_of(position, next);
    assign wishes[index] = '{
            to_x: op == OP_FORWARD_X,
            to_y: op != OP_FORWARD_X,
            line: quad_t'(index),
            address: address_of(POINTS, position, next)
        };
  end

  logic [3:0] is_written;

  always_comb begin
    for (int bank = 0; bank < 4; bank++) begin
      stores_o[bank] = '0;
      for (int index = 0; index < 4; index++) begin
        if (is_busy[index] && banks[index] == quad_t'(bank)) stores_o[bank] = wishes[index];
      end
      is_written[bank] = stores_o[bank].to_x || stores_o[bank].to_y;
    end
  end

  no_bank_is_written_twice :
  assert property (@(posedge clk_i) disable iff (rst_i)
      $countones(is_written) == $countones(is_busy));
endmodule
