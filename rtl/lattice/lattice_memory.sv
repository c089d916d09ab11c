// One polynomial in 2B banks, so that B butterflies can each read two values and write two
// in every cycle. The low log2(B) bits of a position pick a pair of banks, and the parity
// of its other bits one of the pair. The positions of a step differ in just those low bits
// and in one more, so no two of them meet in a bank.
module lattice_memory #(
    parameter  int WIDTH = 12,
    parameter  int N = 256,
    parameter  int B = 1,
    localparam int LogN = $clog2(N),
    localparam int Lanes = 2 * B
) (
    input  logic                        clk_i,
    input  logic [Lanes-1:0]            re_i,
    input  logic [Lanes-1:0][ LogN-1:0] rpos_i,
    output logic [Lanes-1:0][WIDTH-1:0] rdata_o,  // one cycle after re_i
    input  logic [Lanes-1:0]            we_i,
    input  logic [Lanes-1:0][ LogN-1:0] wpos_i,
    input  logic [Lanes-1:0][WIDTH-1:0] wdata_i
);
  localparam int BankBits = $clog2(Lanes);

  function automatic logic [BankBits-1:0] bank_of(logic [LogN-1:0] position);
    logic parity = ^(position >> (BankBits - 1));
    return BankBits'(position & LogN'(B - 1)) | (parity ? BankBits'(B) : '0);
  endfunction

  logic [Lanes-1:0][WIDTH-1:0] bank_data;
  logic [Lanes-1:0][BankBits-1:0] source_q;

  for (genvar bank = 0; bank < Lanes; bank++) begin : banks
    logic re, we;
    logic [LogN-BankBits-1:0] raddr, waddr;
    logic [WIDTH-1:0] wdata;

    always_comb begin
      {re, raddr, we, waddr, wdata} = '0;
      for (int lane = 0; lane < Lanes; lane++) begin
        if (re_i[lane] && bank_of(rpos_i[lane]) == BankBits'(bank)) begin
          {re, raddr} = {1'b1, rpos_i[lane][LogN-1:BankBits]};
        end
        if (we_i[lane] && bank_of(wpos_i[lane]) == BankBits'(bank)) begin
          {we, waddr, wdata} = {1'b1, wpos_i[lane][LogN-1:BankBits], wdata_i[lane]};
        end
      end
    end

    ram_1r1w #(
        .WIDTH(WIDTH),
        .DEPTH(N / Lanes)
    ) ram (
        .clk_i,
        .re_i   (re),
        .raddr_i(raddr),
        .rdata_o(bank_data[bank]),
        .we_i   (we),
        .waddr_i(waddr),
        .wdata_i(wdata)
    );
  end

  for (genvar lane = 0; lane < Lanes; lane++) begin : g_return
    always_ff @(posedge clk_i) source_q[lane] <= bank_of(rpos_i[lane]);

    assign rdata_o[lane] = bank_data[source_q[lane]];
  end
endmodule
