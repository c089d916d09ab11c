// Arithmetic modulo p = 2^2k - 2^k + 1 that fills the ROMs at elaboration. None of it
// becomes logic.
package root_pkg;
  typedef logic [64:0] number_t;

  function automatic number_t prime(int k);
    return (number_t'(1) << (2 * k)) - (number_t'(1) << k) + 1;
  endfunction

  function automatic number_t add_mod(number_t a, number_t b, number_t p);
    return a + b >= p ? a + b - p : a + b;
  endfunction

  function automatic number_t multiply_mod(number_t a, number_t b, number_t p);
    number_t product = 0;
    for (number_t rest = b; rest != 0; rest >>= 1) begin
      if (rest[0]) product = add_mod(product, a, p);
      a = add_mod(a, a, p);
    end
    return product;
  endfunction

  // root^(2^squarings)
  function automatic number_t square_mod(number_t root, int squarings, number_t p);
    for (int step = 0; step < squarings; step++) root = multiply_mod(root, root, p);
    return root;
  endfunction
endpackage
