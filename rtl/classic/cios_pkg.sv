// The steps of CIOS. The first five are one iteration, for one word of X.
package cios_pkg;
  typedef enum logic [3:0] {
    IDLE,
    FETCH,     // take word i of X
    MULTIPLY,  // T += x * Y, a word a cycle
    QUOTIENT,  // q = T * M' mod 2^W
    REDUCE,    // T = (T + q * M) / 2^W, a word a cycle
    CARRY,     // the top word of T
    COMPARE,   // is T >= M?
    SUBTRACT,
    DONE
  } state_e;
endpackage
