# The pinned toolchain. The harness relies on Verilator internals, and conda-forge's
# Emscripten 4 ships a Binaryen too old to link at -O2, so neither version may float.
name: modmul-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - verilator=5.052
  - emscripten=3.1.58
  # These two decide the bytes of a model, which CI compares with the committed ones.
  - clang=19.1.7
  - binaryen=117
