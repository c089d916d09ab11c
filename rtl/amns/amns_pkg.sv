// What both AMNS multipliers share. A polynomial has N coefficients, constant term first,
// and products are taken modulo E = X^N - lambda.
package amns_pkg;
  // The rows of the coefficient memory, which are also the host's regions.
  typedef enum logic [2:0] {
    ROW_A,
    ROW_B,
    ROW_M_PRIME,
    ROW_M,
    ROW_S
  } row_e;

  localparam int Rows = 5;
  localparam int RegionLambda = 5;

  // Within a region, the host's word address is {coefficient, 32-bit chunk}.
  localparam int ChunkBits = 3;
endpackage
