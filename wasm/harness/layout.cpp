// Run once by the build: reports where each signal lies in a model's state.
// It shares model.cpp's compiler and headers, and therefore its memory layout.
#include "lean_runtime.h"

extern "C" __attribute__((import_module("env"), import_name("report"))) void report(
    const char* scope, const char* name, int offset);

namespace {
// No scope object is ever built: each scope pointer is aimed at its table entry instead.
void report_variable(const VerilatedScope* scope, const char* name, const void* address) {
  const auto* entry = reinterpret_cast<const VlScopeTableEntry*>(scope);
  report(entry->namep, name, static_cast<const unsigned char*>(address) - design.bytes);
}
}  // namespace

void VerilatedScope::scopesConstructFromTable(const VlScopeTableEntry* entries, size_t count,
                                              VerilatedSyms*) {
  for (const VlScopeTableEntry* entry = entries; entry < entries + count; ++entry) {
    *reinterpret_cast<const void**>(design.bytes + entry->ptrOffset) = entry;
  }
}

void VerilatedScope::varsInsertFromTable(const VlVarTableEntry* entries, size_t count, void* base) {
  for (const VlVarTableEntry* entry = entries; entry < entries + count; ++entry) {
    report_variable(this, entry->namep, static_cast<unsigned char*>(base) + entry->byteOffset);
  }
}

VerilatedVar* VerilatedScope::varInsert(const char* name, void* address, bool is_parameter,
                                        VerilatedVarType, int, int, int, ...) {
  if (!is_parameter) report_variable(this, name, address);
  return nullptr;
}

#include "generated.inc"

WASM_EXPORT("describe") void describe() {
  construct_design();
}
