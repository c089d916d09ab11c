// What the 16-point multipliers have in common.
package ntt16_pkg;
  localparam int Points = 16;

  // Host regions of the operands. The host writes one digit to each word.
  localparam int RegionX = 0;
  localparam int RegionY = 1;

  // A position in a 16-point vector, or a power of the 16th root of unity.
  typedef logic [3:0] point_t;

  // What an operation in the pipeline does.
  typedef enum logic [2:0] {
    OP_NONE,
    OP_FORWARD_X,
    OP_FORWARD_Y,
    OP_POINTWISE,
    OP_INVERSE,
    OP_SCALE,
    OP_CARRY
  } op_e;
endpackage
