// What the word-serial Montgomery multipliers have in common.
package word_serial_pkg;
  // Host regions of the operands.
  localparam int RegionX = 0;
  localparam int RegionY = 1;
  localparam int RegionM = 2;

  // e = ceil((n + 1) / w): the partial sum stays below 2M, one bit wider than M.
  function automatic int word_count(int n, int w);
    int words = 1;
    while (words * w < n + 1) words++;
    return words;
  endfunction
endpackage
