// What the units of the FMLM3 multiplier have in common. In every module, as in the paper,
// a number is P = 2^V digits of U bits, and a spectrum is P residues modulo M = 2^K + 1.
package fmlm3_pkg;
  localparam int Banks = 4;

  // Host regions, in the order of their numbers. A word address is {entry, part}.
  typedef enum logic [3:0] {
    X_CYCLIC,
    X_NEGACYCLIC,
    Y_CYCLIC,
    Y_NEGACYCLIC,
    N_PRIME_CYCLIC,
    N_NEGACYCLIC,
    N_SEGMENTS,
    LOW_BITS,
    Z0_CYCLIC
  } region_e;

  // The index of a digit, of a residue or of a butterfly.
  typedef logic [7:0] position_t;
  typedef logic [1:0] bank_t;

  typedef enum logic [1:0] {
    CT,
    NCT,
    CT_INVERSE,
    NCT_INVERSE
  } transform_e;

  // What the time-domain unit does to the number in the digit RAM.
  typedef enum logic [3:0] {
    PASS_FOLD_R,
    PASS_WRAP,
    PASS_FOLD_Q,
    PASS_CORRECT,
    PASS_NEGATE,
    PASS_HALVE,
    PASS_ADD_Q,
    PASS_SUBTRACT_N,
    PASS_FOLD_LOW
  } pass_e;

  // Where the operands of a pointwise product a*b + c come from, and where it goes.
  typedef struct packed {
    logic    a_is_x;    // a comes from the operand stores, and not from the RAM groups
    region_e b;
    logic    adds_z2;
    logic    is_z2;     // else it goes to the RAM groups
    logic    reverses;  // in bit-reversed order, for an inverse transform
  } product_t;

  // What travels beside the data in a pipeline.
  typedef struct packed {
    logic      valid;
    position_t index;
  } slot_t;

  // The same for the butterflies `first`, `first` + 1, ... of a transform stage.
  typedef struct packed {
    logic       valid;
    logic [2:0] stage;
    position_t  first;
  } ticket_t;

  // Up to four accesses in one cycle.
  typedef slot_t [Banks-1:0] access_t;

  // A butterfly reads neighbours and writes half a vector apart, and neighbouring digits lie
  // in bit-reversed order. With this choice none of them ever share a bank.
  function automatic bank_t bank_of(position_t position, int v);
    return bank_t'(position) ^ bank_t'(position >> (v - 2));
  endfunction

  function automatic position_t reversed(position_t position, int v);
    position_t mirrored;
    for (int i = 0; i < 8; i++) mirrored[i] = position[7-i];
    return mirrored >> (8 - v);
  endfunction

  // A^exponent is 2^shift, with A = 2^c. For c = 1/2 an odd exponent leaves a factor of
  // sqrt(2) over. The exponent counts modulo 2P, so the shift is below 2K.
  function automatic int shift_of(int exponent, int v, int k);
    int wrapped = exponent & ((2 << v) - 1);
    return k < (1 << v) ? wrapped >> 1 : wrapped * (k >> v);
  endfunction
endpackage
