// Where the words of the fully pipelined multiplier lie, and when they move.
//
// Every lane of every module reads a bank of its own, so a pass stores each result where the
// next pass wants it. Of a position's digits, the one at that pass's place names the lane, the
// one at module_place() the module, and the other two are the address.
//   next place 2, position d3 d2 d1 d0:  module d0, lane d2, address {d3, d1}
// At 16 points there is one module, and the address is the one digit that is left.
package ssma_pkg;
  import radix4_pkg::*;

  typedef logic [3:0] address_t;

  // The write of one lane's bank. All modules do the same.
  typedef struct packed {
    logic     to_x;
    logic     to_y;
    quad_t    line;     // the delay line that has the word
    address_t address;
  } store_t;

  function automatic place_t top_place(int points);
    return points == 16 ? 2'd1 : 2'd3;
  endfunction

  // Four modules side by side take butterflies that differ in the lowest other digit.
  function automatic place_t module_place(place_t place);
    return place == '0 ? 2'd1 : 2'd0;
  endfunction

  // The carry chain wants four positions in a row: from four modules, or from the one's lanes.
  function automatic place_t carry_place(int points);
    return points == 16 ? 2'd0 : 2'd3;
  endfunction

  // The place of the pass that will read the results of this one.
  function automatic place_t next_place(int points, op_e op, place_t place);
    if (op != OP_INVERSE) return place == '0 ? place : place - 1'b1;
    return place == top_place(points) ? carry_place(points) : place + 1'b1;
  endfunction

  // Whether lanes and modules change roles for the next pass. Then no two words collide.
  function automatic logic is_transposed(int points, op_e op, place_t place);
    return points > 16 && next_place(points, op, place) == module_place(place);
  endfunction

  function automatic address_t address_of(int points, position_t position, place_t place);
    quad_t d3, d2, d1, d0;
    {d3, d2, d1, d0} = position;
    if (points == 16) return {2'd0, place == '0 ? d1 : d0};
    unique case (place)
      2'd3: return {d2, d1};
      2'd2: return {d3, d1};
      default: return {d3, d2};
    endcase
  endfunction
endpackage
