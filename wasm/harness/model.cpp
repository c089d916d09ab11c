// The one harness of every model: it clocks a top that has the shared host port.
// web/src/engine/machine.ts is its other half.
#include "lean_runtime.h"

// Names stay in the manifest, so that the linker can drop Verilator's tables of them.
void VerilatedScope::scopesConstructFromTable(const VlScopeTableEntry*, size_t, VerilatedSyms*) {}
void VerilatedScope::varsInsertFromTable(const VlVarTableEntry*, size_t, void*) {}

VerilatedVar* VerilatedScope::varInsert(const char*, void*, bool, VerilatedVarType, int, int, int,
                                        ...) {
  return nullptr;
}

#include "generated.inc"

namespace {
constexpr int kMostPasses = 100;

Vtop___024root* top() {
  return &design.get()->TOP;
}

// Only a combinational loop keeps a scheduling region busy for this long.
void count_pass(int& passes) {
  if (++passes > kMostPasses) __builtin_trap();
}

void evaluate() {
  for (int passes = 0; Vtop___024root___eval_ico(top(), passes == 0);) count_pass(passes);
  int passes = 0;
  do {
    while (Vtop___024root___eval_act(top())) count_pass(passes);
    count_pass(passes);
  } while (Vtop___024root___eval_nba(top()));
}

void rising_edge() {
  top()->clk_i = 1;
  evaluate();
}
}  // namespace

// Recomputes all combinational logic, as needed after a register is overwritten.
WASM_EXPORT("settle") void settle() {
  for (int passes = 0; Vtop___024root___eval_stl(top(), passes == 0);) count_pass(passes);
}

// Lowers the clock and shows the design the host's inputs for this cycle.
WASM_EXPORT("drive") void drive(bool write, uint16_t address, uint32_t data, bool start) {
  top()->clk_i = 0;
  top()->host_we_i = write;
  top()->host_addr_i = address;
  top()->host_wdata_i = data;
  top()->start_i = start;
  evaluate();
}

// Ends this cycle and begins the next with the given inputs.
WASM_EXPORT("clock") void next_cycle(bool write, uint16_t address, uint32_t data, bool start) {
  rising_edge();
  drive(write, address, data, start);
}

// Builds the design, resets it for one clock and returns the address of its state.
WASM_EXPORT("powerOn") void* power_on() {
  construct_design();
  Vtop___024root___eval_static(top());
  Vtop___024root___eval_initial(top());
  settle();
  top()->rst_i = 1;
  drive(false, 0, 0, false);
  rising_edge();
  top()->rst_i = 0;
  drive(false, 0, 0, false);
  return design.bytes;
}

WASM_EXPORT("stateSize") int state_size() {
  return sizeof design.bytes;
}
