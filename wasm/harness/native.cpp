// A testbench on Verilator's stock run time, to hold the lean harness against.
//
// Input: the number of signals, a "scope name" line for each, then one line of host
// inputs per cycle. Output: for each cycle, one line with the bytes of every signal.
// Built with tracing, it also writes Verilator's own trace to the file that it is given.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#include "Vtop.h"
#include "verilated_syms.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif

namespace {
std::vector<const VerilatedVar*> read_signals(VerilatedContext& context) {
  size_t count = 0;
  std::cin >> count;
  std::vector<const VerilatedVar*> signals;
  for (std::string scope_name, name; signals.size() < count && std::cin >> scope_name >> name;) {
    const VerilatedScope* scope = context.scopeFind(scope_name.c_str());
    const VerilatedVar* signal = scope ? scope->varFind(name.c_str()) : nullptr;
    if (!signal) {
      std::cerr << "The stock build has no signal " << scope_name << "." << name << "\n";
      std::exit(1);
    }
    signals.push_back(signal);
  }
  return signals;
}

void print_bytes(const VerilatedVar& signal) {
  const auto* bytes = static_cast<const unsigned char*>(signal.datap());
  for (size_t index = 0; index < signal.totalSize(); ++index) std::printf("%02x", bytes[index]);
  std::putchar(' ');
}

void set_clock(Vtop& top, bool level) {
  top.clk_i = level;
  top.eval();
  top.contextp()->timeInc(1);
}
}  // namespace

int main(int, char** arguments) {
  VerilatedContext context;
  Vtop top{&context, ""};
  const std::vector<const VerilatedVar*> signals = read_signals(context);

#if VM_TRACE
  context.traceEverOn(true);
  VerilatedVcdC trace;
  top.trace(&trace, 99);
  trace.open(arguments[1]);
  uint64_t cycle = 0;
#endif

  top.rst_i = 1;
  set_clock(top, false);
  set_clock(top, true);
  top.rst_i = 0;

  for (unsigned write, address, data, start; std::cin >> write >> address >> data >> start;) {
    top.host_we_i = write;
    top.host_addr_i = address;
    top.host_wdata_i = data;
    top.start_i = start;
    set_clock(top, false);
    for (const VerilatedVar* signal : signals) print_bytes(*signal);
    std::putchar('\n');
#if VM_TRACE
    trace.dump(10 * cycle++ + 5);
#endif
    set_clock(top, true);
#if VM_TRACE
    trace.dump(10 * cycle);
#endif
  }
  top.final();
}
