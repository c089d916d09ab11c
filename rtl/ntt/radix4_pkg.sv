// What the radix-4 multipliers have in common.
//
// A position in a vector is a number of up to four base-4 digits, d3 d2 d1 d0. The pass at
// place k is made of the butterflies whose four positions differ in digit k alone.
//   place 1, base 2:  positions 2, 6, 10, 14
package radix4_pkg;
  // Host regions of the operands. The host writes one digit to each word.
  localparam int RegionX = 0;
  localparam int RegionY = 1;

  // A position, or a power of the root of unity.
  typedef logic [7:0] position_t;
  typedef logic [1:0] place_t;
  // A base-4 digit, which also numbers the four lanes of a module.
  typedef logic [1:0] quad_t;

  typedef enum logic [2:0] {
    OP_NONE,
    OP_FORWARD_X,
    OP_FORWARD_Y,
    OP_POINTWISE,
    OP_INVERSE,
    OP_CARRY
  } op_e;

  // What travels beside four values in a pipeline.
  typedef struct packed {
    op_e       op;
    logic      last;   // the controller waits for this one
    place_t    place;
    position_t base;   // the lowest of the four positions
  } ticket_t;

  function automatic logic is_transform(op_e op);
    return op inside {OP_FORWARD_X, OP_FORWARD_Y, OP_INVERSE};
  endfunction

  function automatic quad_t digit_of(position_t position, place_t place);
    return position[{place, 1'b0}+:2];
  endfunction

  function automatic position_t with_digit(position_t position, place_t place, quad_t digit);
    position[{place, 1'b0}+:2] = digit;
    return position;
  endfunction

  // The digit that a lane of a CTFNT module reads. The inverse 4-point transform is the
  // forward one with inputs 1 and 3 swapped, so the module need not know the direction.
  function automatic quad_t ctfnt_input(op_e op, quad_t lane);
    return op == OP_INVERSE ? -lane : lane;
  endfunction

  // The digit that a lane of the generic module reads and writes. The inverse takes its two
  // radix-2 stages in the other order, which swaps lanes 1 and 2.
  function automatic quad_t radix4_digit(op_e op, quad_t lane);
    return op == OP_INVERSE ? {lane[0], lane[1]} : lane;
  endfunction
endpackage
