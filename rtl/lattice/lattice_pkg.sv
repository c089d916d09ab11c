// What the parts of the lattice multiplier share.
package lattice_pkg;
  typedef enum logic [2:0] {
    IDLE,
    NTT_X,
    NTT_Y,
    MULTIPLY,
    INVERSE,
    DONE
  } state_e;

  // Says what the butterflies do with the values beside it. IDLE is a gap in the pipeline.
  typedef struct packed {
    state_e     op;
    logic [2:0] pass;  // the layer of a transform, or the term of a product of pairs
    logic [6:0] step;  // within the pass
  } ticket_t;

  // A value is written this many cycles after it is asked for.
  localparam int Latency = 5;
endpackage
