// Stands in for Verilator's run-time library, which would triple a model's size and need
// JavaScript glue. These are Verilator 5.052 internals: CI compares with a stock build.
#pragma once

#include <new>

#include "Vtop__Syms.h"

// Generated code names these, but a model that neither prints nor traces needs no bodies.
VerilatedSyms::VerilatedSyms(VerilatedContext* context) : _vm_contextp__{context} {}
VerilatedSyms::~VerilatedSyms() = default;
VerilatedScope::~VerilatedScope() {}
void VerilatedContext::timeunit(int) {}
void VlDeleter::deleteAll() {}
void Verilated::stackCheck(QData) {}

const char* Verilated::catName(const char*, const char*, const char*) {
  return "";
}

WDataOutP VL_ZERO_RESET_W(int width, WDataOutP words) {
  return VL_ZERO_W(width, words);
}

#define WASM_EXPORT(name) extern "C" __attribute__((export_name(name)))

template <typename Object>
struct alignas(Object) Storage {
  unsigned char bytes[sizeof(Object)];

  Object* get() {
    return reinterpret_cast<Object*>(bytes);
  }
};

// Every signal lives in here, so a copy of these bytes is a complete snapshot.
static Storage<Vtop__Syms> design;

static void construct_design() {
  static Storage<VerilatedContext> unused_context;
  static Storage<Vtop> unused_wrapper;
  new (design.bytes) Vtop__Syms{unused_context.get(), "", unused_wrapper.get()};
}
