// What the rings have in common. Each PE of a ring runs one iteration on the stream of
// words that passes through it.
package ring_pkg;
  // The markers that travel with each word. All are low between streams.
  typedef struct packed {
    logic valid;
    logic first;
    logic last;
  } tag_t;

  // The first word must not return to PE 0 before the last has entered it. A queue makes
  // up what a lap of the PEs lacks.
  function automatic int queue_depth(int stream_words, int lap_cycles);
    return stream_words > lap_cycles ? stream_words - lap_cycles : 0;
  endfunction

  // The PE that runs the last of n iterations, which need not be the last of the p PEs.
  function automatic int exit_pe(int n, int p);
    return p > 0 ? (n - 1) % p : 0;
  endfunction

  function automatic int pe_before(int index, int p);
    return index == 0 ? p - 1 : index - 1;
  endfunction
endpackage
