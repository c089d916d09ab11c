// The bare clock loop on Verilator's stock run time.
//
// Input: one line of host inputs per cycle. It repeats that product for the given number of
// seconds, then prints the CPU seconds of one and the sum of all that the read port showed.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <vector>

#include "Vtop.h"

namespace {
struct Inputs {
  unsigned write, address, data, start;
};

uint32_t run_product(Vtop& top, const std::vector<Inputs>& cycles) {
  uint32_t sum = 0;
  for (const Inputs& inputs : cycles) {
    top.clk_i = 1;
    top.eval();
    top.clk_i = 0;
    top.host_we_i = inputs.write;
    top.host_addr_i = inputs.address;
    top.host_wdata_i = inputs.data;
    top.start_i = inputs.start;
    top.eval();
    sum += top.host_rdata_o;
  }
  return sum;
}

double cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}
}  // namespace

int main(int, char** arguments) {
  std::vector<Inputs> cycles;
  for (Inputs next; std::cin >> next.write >> next.address >> next.data >> next.start;) {
    cycles.push_back(next);
  }
  VerilatedContext context;
  context.threads(1);
  Vtop top{&context, ""};
  top.rst_i = 1;
  top.eval();
  run_product(top, {Inputs{}});
  top.rst_i = 0;
  top.eval();
  const uint32_t sum = run_product(top, cycles);

  const double begun = cpu_seconds();
  long products = 0;
  do {
    for (size_t done = 0; done < 1000; done += cycles.size(), ++products) run_product(top, cycles);
  } while (cpu_seconds() - begun < std::atof(arguments[1]));
  std::printf("%.9f %u\n", (cpu_seconds() - begun) / products, sum);
}
