# The compiler decides the bytes of reader.wasm, which CI compares with the committed ones.
name: modmul-lab-rust
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
