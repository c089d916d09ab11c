// The host port that every top shares. An address is {region, word}: the host
// writes operands into regions and reads the result back word by word.
package host_pkg;
  localparam int DataBits = 32;
  localparam int RegionBits = 4;
  localparam int WordBits = 12;

  typedef logic [DataBits-1:0] host_data_t;
  typedef logic [RegionBits-1:0] host_region_t;
  typedef logic [WordBits-1:0] host_word_t;

  typedef struct packed {
    host_region_t region;
    host_word_t   word;
  } host_addr_t;
endpackage
