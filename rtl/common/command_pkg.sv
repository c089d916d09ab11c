// How the host chains the products of a modular design, with nothing loaded between them.
// It writes a command in the cycle in which it raises start, which may be the first cycle
// of done. Start without a write is the command 0: X * Y, kept nowhere.
package command_pkg;
  typedef enum logic [1:0] {
    X_TIMES_Y,
    X_TIMES_X,
    Y_TIMES_Y,
    ONE_TIMES_Y
  } factors_e;

  typedef struct packed {
    logic     same_x;   // X is as in an earlier X * Y, so what came of X alone still holds
    logic     into_y;   // the result replaces Y
    logic     into_x;   // the result replaces X
    factors_e factors;
  } command_t;

  localparam int RegionCommand = 15;
endpackage
